from scorekeeper.transfer.sheets.read.sheet import read_sheet


def test_a_date_under_an_unknown_header_is_not_read_as_a_sum():
    sheet = read_sheet(b"Quand,Qui,Combien\n2024-03-04,Ada,900\n2024-03-04,Ben,800\n", {})
    assert (sheet.games, sheet.needs_columns) == ([], True)
