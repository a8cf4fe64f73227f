#include <map>
#include <random>

#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

const PointsBoard all_time{"all"};

/// A board kept the slow and obvious way.
class NaiveBoard {
public:
    struct Entry {
        std::int64_t rank = 0;
        std::string name;
        std::int64_t score = 0;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    void set(const std::string& name, std::int64_t score) {
        if (score_of(name) == score) return;
        remove(name);
        in_order_of_arrival_.push_back({.name = name, .score = score});
    }

    void remove(const std::string& name) {
        std::erase_if(in_order_of_arrival_, [&](const Entry& entry) { return entry.name == name; });
    }

    std::int64_t score_of(const std::string& name) const {
        const auto found = std::ranges::find(in_order_of_arrival_, name, &Entry::name);
        return found == in_order_of_arrival_.end() ? 0 : found->score;
    }

    std::vector<Entry> ranked() const {
        std::vector<Entry> entries = in_order_of_arrival_;
        std::ranges::sort(entries, std::greater(), [&](const Entry& entry) {
            const auto place = std::ranges::find(in_order_of_arrival_, entry.name, &Entry::name);
            return std::pair(entry.score, in_order_of_arrival_.end() - place);
        });

        for (Entry& entry : entries) {
            const auto is_ahead = [&](const Entry& other) { return other.score > entry.score; };
            entry.rank = 1 + std::ranges::count_if(entries, is_ahead);
        }
        return entries;
    }

private:
    std::vector<Entry> in_order_of_arrival_;
};

class Boards : public Contract {
protected:
    /// The whole board, read in small pages.
    std::vector<NaiveBoard::Entry> page_through(const decltype(BoardQuery::board)& board) {
        std::vector<NaiveBoard::Entry> entries;
        for (BoardQuery query{.board = board, .limit = 7};;) {
            const BoardPage page = await(store->read(board_page, query));
            for (const BoardEntry& entry : page.entries) {
                entries.push_back({entry.rank, entry.name, entry.score});
            }
            if (!page.next) return entries;
            query.from = *page.next;
        }
    }

    std::map<std::string, PlayerId> add_players(int count) {
        std::map<std::string, PlayerId> players;
        for (int number = 0; number < count; ++number) {
            const std::string name = 'p' + std::to_string(number);
            players[name] = add(name);
        }
        return players;
    }
};
INSTANTIATE_TEST_SUITE_P(Store, Boards, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Boards, EqualsShareARankInTheOrderInWhichTheirWinsArrived) {
    const ClaimedWin earlier = new_claim(ben);
    await(store->write(add_claim, earlier, 5));
    judge(new_claim(ana));
    judge(new_claim(add("cy"), Level::normal));
    await(store->write(settle_claim, earlier.id, true));

    EXPECT_EQ(page_through(all_time),
              (std::vector<NaiveBoard::Entry>{{1, "cy", 30}, {2, "ben", 10}, {2, "ana", 10}}));
}

TEST_P(Boards, TheDecidingWinIsTheLastToArriveAndNotTheLastReplayed) {
    const ClaimedWin slow = new_claim(ana);
    await(store->write(add_claim, slow, 5));
    judge(new_claim(ben));
    judge(new_claim(ben));
    judge(new_claim(ana));
    await(store->write(settle_claim, slow.id, true));

    EXPECT_THAT(names_on_points_board(), ElementsAre("ben", "ana"));
}

TEST_P(Boards, GuestsBotsAndTheBannedHaveATallyButNoPlace) {
    const PlayerId guest = add(guest_named("Guest~1"));
    const PlayerId banned = add("cy");
    backend->ask("UPDATE players SET banned_at = 1 WHERE name = 'cy'");
    judge(new_claim(ben));
    await(store->write(mark_as_bot, ben));

    for (const PlayerId player : {guest, ben, banned}) {
        judge(new_claim(player, Level::expert));
        const Achievements achievements = await(store->read(achievements_of, player));
        EXPECT_EQ(achievements.tally.expert, 1);
        EXPECT_EQ(achievements.rank, std::nullopt);
    }
    EXPECT_EQ(await(store->read(achievements_of, ana)).rank, std::nullopt);
    EXPECT_THAT(names_on_points_board("2026-06"), IsEmpty());
}

TEST_P(Boards, APageAroundAPlayerIsFullEvenAtTheEnds) {
    const auto players = add_players(8);
    for (const auto& [name, player] : players) {
        judge(new_claim(player));
    }
    const auto around = [&](PlayerId player, int limit) {
        return BoardQuery{.board = all_time, .limit = limit, .from = player};
    };

    EXPECT_THAT(names_on(around(players.at("p4"), 3)), ElementsAre("p3", "p4", "p5"));
    EXPECT_THAT(names_on(around(players.at("p4"), 1)), ElementsAre("p4"));
    EXPECT_THAT(names_on(around(players.at("p0"), 3)), ElementsAre("p0", "p1", "p2"));
    EXPECT_THAT(names_on(around(players.at("p7"), 3)), ElementsAre("p5", "p6", "p7"));
    EXPECT_EQ(names_on(around(players.at("p2"), 20)).size(), 8);
    EXPECT_THAT(names_on(around(ana, 3)), IsEmpty());

    EXPECT_FALSE(await(store->read(board_page, around(players.at("p6"), 3))).next);
    const BoardPlace next =
        await(store->read(board_page, around(players.at("p4"), 3))).next.value();
    EXPECT_THAT(names_on({.board = all_time, .limit = 5, .from = next}), ElementsAre("p6", "p7"));
}

TEST_P(Boards, AnyPlaceIsAFairCursor) {
    using Limits = std::numeric_limits<std::int64_t>;
    judge(new_claim(ana));

    EXPECT_THAT(names_on({all_time, 5, BoardPlace{.score = Limits::max()}}), ElementsAre("ana"));
    EXPECT_THAT(names_on({all_time, 5, BoardPlace{.score = Limits::min()}}), IsEmpty());
}

TEST_P(Boards, RanksHoldForScoresOfEverySize) {
    NaiveBoard naive;
    std::int64_t earlier_points = 1;
    for (const auto& [name, player] : add_players(30)) {
        judge(new_claim(player));
        earlier_points = earlier_points * 2 + 1;
        backend->ask("UPDATE tallies SET points = " + std::to_string(earlier_points) +
                     " WHERE player = " + std::to_string(static_cast<std::int64_t>(player)));
        naive.set(name, earlier_points + judge(new_claim(player)).points);
    }

    for (const auto& entry : naive.ranked()) {
        const PlayerId player = await(store->read(find_account_named, entry.name)).value().id;
        EXPECT_EQ(await(store->read(achievements_of, player)).rank, entry.rank) << entry.score;
    }
}

TEST_P(Boards, PointsAgreeWithANaiveCount) {
    std::mt19937 random(7);
    NaiveBoard naive;
    auto players = add_players(80);

    for (int step = 1; step <= 600; ++step) {
        const auto chosen = std::next(players.begin(), random() % (1 + random() % players.size()));
        const auto [name, player] = *chosen;

        if (step % 40 == 0) {
            await(step % 80 == 0 ? store->write(mark_as_bot, player)
                                 : store->write(delete_account, player));
            naive.remove(name);
            players.erase(chosen);
        } else {
            const auto level = static_cast<Level>(random() % 3);
            judge(new_claim(player, level));
            naive.set(name, naive.score_of(name) + points_for(level));
        }
        if (step % 50 == 0) {
            ASSERT_EQ(page_through(all_time), naive.ranked()) << step;
        }
    }

    EXPECT_EQ(page_through(PointsBoard{"2026-W24"}), naive.ranked());
    for (const auto& entry : naive.ranked()) {
        EXPECT_EQ(await(store->read(achievements_of, players.at(entry.name))).rank, entry.rank);
    }
}

TEST_P(Boards, RatingsAgreeWithANaiveCount) {
    std::mt19937 random(11);
    NaiveBoard naive;
    const auto players = add_players(16);
    std::map<std::string, Rating> ratings;

    for (int game = 0; game < 300; ++game) {
        const auto first = random() % 16;
        const BySeat<std::string> names{'p' + std::to_string(first),
                                        'p' + std::to_string((first + 1 + random() % 15) % 16)};
        const Seat winner = random() % 20 < first ? Seat::first : Seat::second;

        play_rated(players.at(names.first), players.at(names.second), winner, Rule::renju);
        const auto after = after_game({ratings[names.first], ratings[names.second]}, winner, today);
        for (const Seat seat : both_seats) {
            ratings[names[seat]] = after[seat];
            if (!after[seat].is_provisional()) naive.set(names[seat], after[seat].rounded());
        }
        if (game % 25 == 24) {
            ASSERT_EQ(page_through(RatingBoard{Rule::renju}), naive.ranked()) << game;
        }
    }

    EXPECT_EQ(naive.ranked().size(), 16);
    EXPECT_THAT(page_through(RatingBoard{Rule::freestyle}), IsEmpty());
}

TEST_P(Boards, ARatingThatTurnsProvisionalAgainLeavesTheBoard) {
    const BoardQuery top{.board = RatingBoard{}, .limit = 5};
    judge(new_claim(ana, Level::normal, 9, today - 24h * 400));
    for (int game = 0; game < 20; ++game) {
        play_rated(ana, ben, std::nullopt);
    }
    play_rated(ben, ana, std::nullopt);
    EXPECT_THAT(names_on(top), ElementsAre("ana", "ben"));
    EXPECT_EQ(await(store->read(board_page, top)).entries.at(0).tally.points, 30);

    play_rated(ana, add("cy"), std::nullopt, Rule::freestyle, today + 24h * 3650);
    EXPECT_THAT(names_on(top), ElementsAre("ben"));

    await(store->write(mark_as_bot, ben));
    EXPECT_THAT(names_on(top), IsEmpty());
}

}  // namespace
}  // namespace sebaris::server::store
