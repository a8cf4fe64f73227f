#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

constexpr Terms renju{.rule = Rule::renju};
constexpr Terms blitz{.opening = Opening::swap2, .clock = TimeControl{180s, 2s}, .rated = true};

class Lobby : public Contract {
protected:
    std::optional<SeekId> seek(PlayerId player, const SeekId& id, Terms terms = {},
                               const std::string& key = "") {
        const auto given = key.empty() ? std::nullopt : std::optional(key_of(player, key));
        return await(store->write(add_seek, seek_of(player, id, terms), given, 3));
    }
};
INSTANTIATE_TEST_SUITE_P(Store, Lobby, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Lobby, ASeekIsListedWithItsOwner) {
    const PlayerId guest = add(guest_named("Guest~1"));
    const Seek sent{.id = "s", .player = guest, .terms = blitz, .rating = 1620, .since = at(5s)};
    await(store->write(add_seek, sent, std::nullopt, 3));

    for (const ListedSeek& listed : {await(store->read(find_seek, "s")).value(),
                                     await(store->read(open_seeks, 5, at(0s))).at(0)}) {
        EXPECT_EQ(listed.seek, sent);
        EXPECT_EQ(listed.name, "Guest~1");
        EXPECT_TRUE(listed.guest);
        EXPECT_FALSE(listed.bot);
        EXPECT_TRUE(listed.provisional);
    }
    EXPECT_FALSE(await(store->read(find_seek, "other")));
}

TEST_P(Lobby, PairingSeesTheNewestSeeksAndTheBlocksBetweenSeekers) {
    const PlayerId idle = add("idle");
    seek(ana, "a");
    seek(ben, "b");
    seek(ana, "c", renju);
    for (const auto& [blocker, blocked] : {std::pair{ben, ana}, {ben, idle}, {idle, ana}}) {
        await(store->write(block, blocker, blocked, 500));
    }

    const Candidates found = await(store->read(candidates_for_pairing, 2, at(0s)));

    EXPECT_THAT(found.seeks, ElementsAre(seek_of(ben, "b"), seek_of(ana, "c", renju)));
    EXPECT_THAT(found.blocks, ElementsAre(std::pair{ben, ana}));
}

TEST_P(Lobby, ASeekerIsProvisionalByTheSeeksRule) {
    for (int game = 0; game < 20; ++game) {
        play_rated(ana, ben, std::nullopt, Rule::renju);
    }
    await(store->write(mark_as_bot, ana));
    seek(ana, "renju", renju);
    seek(ana, "freestyle");

    EXPECT_FALSE(await(store->read(find_seek, "renju")).value().provisional);
    EXPECT_TRUE(await(store->read(find_seek, "freestyle")).value().provisional);
    EXPECT_TRUE(await(store->read(find_seek, "renju")).value().bot);
}

TEST_P(Lobby, SeeksAreListedOldestFirst) {
    seek(ben, "z");
    seek(ana, "m");
    seek(ben, "a", renju);

    EXPECT_THAT(open_seek_ids(), ElementsAre("z", "m", "a"));

    const auto newest = await(store->read(open_seeks, 2, at(0s)));
    ASSERT_EQ(newest.size(), 2);
    EXPECT_EQ(newest[0].seek.id, "m");
    EXPECT_EQ(newest[1].seek.id, "a");
}

TEST_P(Lobby, ASeekFromAServerWhoseClockLagsDoesNotJumpTheQueue) {
    await(store->write(add_seek, Seek{.id = "z", .player = ana, .since = at(5s)}, std::nullopt, 3));
    await(store->write(add_seek, Seek{.id = "a", .player = ben, .since = at(4s)}, std::nullopt, 3));

    EXPECT_THAT(open_seek_ids(), ElementsAre("z", "a"));
}

TEST_P(Lobby, AddressesTakeTurnsForPlacesAndSoDoThePlayersAtEach) {
    const auto seek_from = [&](const char* address, PlayerId player, const SeekId& id,
                               Terms terms) {
        Seek sent = seek_of(player, id, terms);
        sent.address = address;
        await(store->write(add_seek, sent, std::nullopt, 3));
    };
    const PlayerId cy = add("cy");
    seek_from("home", ana, "alone", {});
    seek_from("school", ben, "modest", {});
    seek_from("school", cy, "greedy 1", {});
    seek_from("school", cy, "greedy 2", renju);
    seek_from("school", cy, "greedy 3", blitz);

    const auto listed = [&](int places) {
        std::vector<SeekId> ids;
        for (const ListedSeek& each : await(store->read(open_seeks, places, at(0s)))) {
            ids.push_back(each.seek.id);
        }
        return ids;
    };
    EXPECT_THAT(listed(2), ElementsAre("alone", "greedy 3"));
    EXPECT_THAT(listed(3), ElementsAre("alone", "modest", "greedy 3"));
}

TEST_P(Lobby, ARepeatedKeyOrRepeatedTermsGetTheFirstSeek) {
    EXPECT_EQ(seek(ana, "first", blitz, "k"), "first");

    EXPECT_EQ(seek(ana, "second", renju, "k"), "first");
    EXPECT_EQ(seek(ana, "third", blitz, "other"), "first");
    EXPECT_EQ(await(store->read(first_answer, key_of(ana, "other"))), "first");
    EXPECT_EQ(seek(ben, "fourth", blitz, "k"), "fourth");
    EXPECT_THAT(open_seek_ids(), ElementsAre("first", "fourth"));
}

TEST_P(Lobby, OneSeekTooManyIsRefusedButARepeatIsNot) {
    seek(ana, "a");
    seek(ana, "b", renju);
    seek(ana, "c", blitz);

    EXPECT_EQ(seek(ana, "d", {.rated = true}, "k"), std::nullopt);
    EXPECT_FALSE(await(store->read(first_answer, key_of(ana, "k"))));
    EXPECT_EQ(seek(ana, "e", renju), "b");
}

TEST_P(Lobby, SeeksAreWithdrawnByIdByTermsOrAllAtOnce) {
    seek(ana, "a");
    seek(ana, "b", renju);
    seek(ana, "c", blitz);
    seek(ben, "d", blitz);

    EXPECT_FALSE(await(store->write(withdraw_seeks, ben, "a", std::nullopt)));
    EXPECT_TRUE(await(store->write(withdraw_seeks, ana, "a", std::nullopt)));
    EXPECT_TRUE(await(store->write(withdraw_seeks, ana, std::nullopt, blitz)));
    EXPECT_THAT(open_seek_ids(), ElementsAre("b", "d"));

    EXPECT_TRUE(await(store->write(withdraw_seeks, ana, std::nullopt, std::nullopt)));
    EXPECT_THAT(open_seek_ids(), ElementsAre("d"));
}

TEST_P(Lobby, AWithdrawnSeeksKeySeeksAgain) {
    seek(ana, "first", {}, "k");
    await(store->write(withdraw_seeks, ana, std::nullopt, std::nullopt));

    EXPECT_EQ(seek(ana, "second", {}, "k"), "second");
}

TEST_P(Lobby, WithdrawingNothingWritesNothing) {
    const auto commits = backend->ask("SELECT commits FROM game_time");

    EXPECT_FALSE(await(store->write(withdraw_seeks, ana, std::nullopt, std::nullopt)));
    EXPECT_EQ(backend->ask("SELECT commits FROM game_time"), commits);
}

TEST_P(Lobby, PairingTakesAllSeeksOfBothAndKeepsOnlyThePairedKeys) {
    seek(ana, "a", {}, "paired");
    seek(ana, "b", renju, "spare");
    seek(ben, "c", blitz);
    seek(add("cy"), "d");

    EXPECT_EQ(*await(logs->create_game(
                  {.write = new_game("g", ana, ben), .precondition = taking({"a"}, {ana, ben})})),
              "g");

    EXPECT_THAT(open_seek_ids(), ElementsAre("d"));
    EXPECT_EQ(seek(ana, "again", {}, "paired"), "a");
    EXPECT_FALSE(await(store->read(first_answer, key_of(ana, "spare"))));
}

TEST_P(Lobby, AGameForASeekThatIsGoneIsNotMade) {
    seek(ana, "a");

    const NewGame game{new_game("g", ana, ben), key_of(ben, "k"),
                       taking({"a", "gone"}, {ana, ben})};
    EXPECT_EQ(await(logs->create_game(game)).error(), refusal::busy);

    EXPECT_THAT(open_seek_ids(), ElementsAre("a"));
    EXPECT_FALSE(await(logs->load_game("g", 0)));
    EXPECT_FALSE(await(store->read(first_answer, key_of(ben, "k"))));
}

TEST_P(Lobby, AGameWithNoClockThatAnswersNoSeekLeavesThemOpen) {
    seek(ana, "a");
    create(new_game("g", ana, ben));

    EXPECT_THAT(open_seek_ids(), ElementsAre("a"));
}

TEST_P(Lobby, AKeyIsAnyBytesAndIsKnownUntilItIsPruned) {
    const CommandKey key{.player = ana, .key = "a\0\xff"s, .used_at = today - CommandKey::life};
    EXPECT_TRUE(await(store->write(remember_answer, key, "x")));
    EXPECT_FALSE(await(store->write(remember_answer, key, "x")));
    EXPECT_TRUE(await(store->write(remember_answer, key_of(ana, ""), "")));
    EXPECT_EQ(await(store->read(first_answer, key_of(ana, ""))), "");
    EXPECT_FALSE(await(store->read(first_answer, key_of(ana, "a"))));

    await(prune_at(today));
    EXPECT_EQ(await(store->read(first_answer, key_of(ana, key.key))), "x");
    await(prune_at(today + 1ms));
    EXPECT_FALSE(await(store->read(first_answer, key_of(ana, key.key))));
}

TEST_P(Lobby, PresenceChangesInTheOrderOfTheCalls) {
    const Instant before = store->game_time();
    for (int call = 0; call <= 100; ++call) {
        start(set_connected(*store, ana, call % 2 == 0 ? std::optional(1) : std::nullopt));
        start(set_connected(*store, ben, call % 2 != 0 ? std::optional(1) : std::nullopt));
    }
    await_started();

    EXPECT_EQ(await(away_since(*store, ana)), std::nullopt);
    const Instant left = await(away_since(*store, ben)).value();
    EXPECT_GE(left, before);
    EXPECT_LE(left, store->game_time());
}

TEST_P(Lobby, SeeksAndPresenceDoNotOutliveTheServer) {
    seek(ana, "first", {}, "k");
    await(set_connected(*store, ana, 1));

    restart();

    EXPECT_THAT(open_seek_ids(), IsEmpty());
    EXPECT_EQ(await(away_since(*store, ana)), store->resumptions().back());
    EXPECT_EQ(seek(ana, "second", {}, "k"), "second");
}

}  // namespace
}  // namespace sebaris::server::store
