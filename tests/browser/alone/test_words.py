"""The pad writes numbers and days as the server does."""

from datetime import date

from django.utils.dateformat import format as formatted

from rules.words import number

WRITE = """async ([numbers, days]) => {
  const script = (name) => import(document.querySelector(`script[src*="/${name}."]`).src);
  const [{ written }, { dayOf }] = [await script("rules/words"), await script("pad/screen")];
  return [numbers.map(written), days.map(dayOf)];
}"""


def test_numbers_and_days_read_the_same_on_the_pad(phone):
    numbers = [sign * each for each in (0, 5, 100, 999, 1000, 12_345, 100_000, 1_234_567) for sign in (1, -1)]
    days = [date(2026, month, day) for month in range(1, 13) for day in (1, 10, 28)] + [date(1965, 12, 31)]
    phone.goto("/pad/")
    assert phone.evaluate(WRITE, [numbers, [str(day) for day in days]]) == [
        [number(each) for each in numbers],
        [formatted(day, "D j M Y") for day in days],
    ]
