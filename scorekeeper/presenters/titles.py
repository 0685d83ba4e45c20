"""The question that an owner is asked when a closed season's first place changes."""

from scorekeeper.models import Member
from scorekeeper.queries import titles


def to_settle(member: Member) -> list[titles.Claim]:
    return [claim for claim in titles.claims(member.club) if claim.is_open] if member.is_owner else []
