"""`scorekeeper links`: prints each club's join links."""

from argparse import Namespace

from scorekeeper.cli.output import print_json
from scorekeeper.hosting import addresses, deployment, startup


def run(options: Namespace) -> int:
    startup.open_database()
    from scorekeeper.queries import clubs
    from scorekeeper.services import first_club

    public = deployment.public_url()
    base = public or addresses.last_served()
    found = [
        {"id": club.id, "club": club.name} | {link.role: base + link.get_absolute_url() for link in clubs.links(club)}
        for club in ([clubs.named(options.club)] if options.club else clubs.every())
    ]
    if options.json:
        print_json(found)
        return 0
    for club in found:
        print(f"{club['club']} (id {club['id']})")
        for role in ("owner", "scorer", "viewer"):
            print(f"  {role:<7}{club[role]}")
    if public and not deployment.open_signup() and (first := first_club.link()):
        print(f"There is no club yet. This link starts one, and works once:\n  {base}{first.get_absolute_url()}")
    elif not found:
        print("There is no club yet. Start Scorekeeper and open its address to start one.")
    return 0
