from tools.harness.soak import Soak


def test_the_page_always_agrees_with_the_engine_and_loses_nothing(visit):
    Soak(visit("deal=2", size=(390, 664), has_touch=True), seed=7, reload_weight=1).run(150)
