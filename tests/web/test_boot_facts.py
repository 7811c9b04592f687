from tools.build.boot import first_weekdays


def test_the_week_starts_where_each_region_starts_it():
    days = first_weekdays()
    assert [days.get(region, 1) for region in ("US", "BR", "JP", "GB", "DE")] == [7, 7, 7, 1, 1]
