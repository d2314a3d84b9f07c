from rules.calendar import Date, Season
from rules.saga import voting

SEATS = voting.seated((), [1, 2, 3, 4])
# 1625 years of five seasons leave 1 over when shared among four, so the second seat speaks.
SEA, FIRE = Date.of(1625), Date.of(1625, Season.FIRE)


def test_each_lost_vote_is_one_more_until_a_win_and_abstaining_earns_none():
    first = voting.count(SEATS, {1: 0, 2: 0, 3: 1}, SEA)
    assert (first.answer, [each.owed for each in first.seats]) == (0, [0, 0, 1, 0])
    second = voting.count(first.seats, {1: 0, 3: 1}, SEA)
    assert (second.votes, [each.owed for each in second.seats]) == ({0: 1, 1: 2}, [1, 0, 0, 0])


def test_a_tie_goes_the_way_of_the_speaker_or_of_the_next_who_voted():
    split = {1: 0, 2: 1, 3: 0, 4: 1}
    assert [voting.count(SEATS, split, date).answer for date in (SEA, FIRE)] == [1, 0]
    assert voting.count(SEATS, {1: 0, 4: 1}, SEA).tie_broken_by == 4
    five = voting.count(SEATS, {1: 2, 2: 0, 3: 1, 4: 0, 5: 1}, SEA)
    assert (five.answer, five.tie_broken_by) == (0, 2)


def test_with_no_vote_there_is_no_count():
    assert voting.count(SEATS, {}, SEA) is None


def test_the_winner_who_has_acted_least_does_the_deed():
    seats = voting.after_deed(SEATS, 2)
    assert voting.count(seats, {1: 0, 2: 0, 3: 1}, SEA).winners == [1, 2]


def test_a_steady_dissenter_among_four_wins_a_fifth_or_more():
    seats, date, wins = SEATS, SEA, 0
    for _ in range(40):
        vote = voting.count(seats, {1: 0, 2: 0, 3: 0, 4: 1}, date)
        seats, date, wins = vote.seats, date.next_season(), wins + vote.answer
    assert wins >= 8
