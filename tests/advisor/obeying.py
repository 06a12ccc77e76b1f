from advisor.evaluation.obeying import disobedience


def assert_cards_obey(played):
    assert disobedience(played) == ""
