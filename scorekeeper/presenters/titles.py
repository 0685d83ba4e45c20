from scorekeeper.models import Member, Season


def to_settle(member: Member) -> list[Season]:
    return []
