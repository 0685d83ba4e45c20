from rules.words import counted, listed, number, signed


def test_numbers_have_commas_and_a_real_minus_sign():
    assert [number(-1050), signed(1050), signed(0), signed(-5)] == ["−1,050", "+1,050", "0", "−5"]


def test_counts_and_lists_read_as_they_are_said():
    assert [counted(1, "book"), counted(2, "book")] == ["1 book", "2 books"]
    assert [listed("ABC"[:length]) for length in range(4)] == ["", "A", "A and B", "A, B and C"]
