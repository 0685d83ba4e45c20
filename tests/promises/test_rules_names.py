from inspect import Parameter, signature
from pkgutil import resolve_name

from tests.promises.frozen import each_format, frozen


def break_in(name, released):
    """Why a call that was written against the released parameters would now fail, if it would."""
    found = resolve_name(name)
    if released is None:
        return None
    now = signature(found).parameters
    in_order = [each.name for each in now.values() if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    was_in_order = [each.rstrip("=") for each in released if each[0] not in "*."]
    names = {each.strip("*.=") for each in released}
    needed = {each.strip("*") for each in released if not each.endswith("=")}
    variable = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
    now_needed = {each.name for each in now.values() if each.default is each.empty and each.kind not in variable}
    fits = in_order[: len(was_in_order)] == was_in_order and names <= now.keys() and now_needed <= needed
    return None if fits else f"{name} took {released}, and takes {signature(found)}"


@each_format
def test_every_released_name_in_rules_takes_the_calls_that_it_took(folder):
    names = frozen("rules-names.json", folder)
    assert [cause for name, released in names.items() if (cause := break_in(name, released))] == []
