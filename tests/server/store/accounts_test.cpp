#include "store_fixture.hpp"

namespace sebaris::store {
namespace {

using Accounts = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Accounts, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Accounts, AreFoundByIdAndByNameInAnyCaseAfterARestart) {
    const PlayerId id =
        add({.name = "Cy_9", .password_hash = "h", .bot = true, .created_at = today});
    restart();

    const Account account = await(accounts().find_account(id)).value();
    EXPECT_EQ(account.name, "Cy_9");
    EXPECT_EQ(account.password_hash, "h");
    EXPECT_TRUE(account.bot);
    EXPECT_EQ(account.created_at, today);

    EXPECT_EQ(await(accounts().find_account_named("cY_9")).value().id, id);
    EXPECT_FALSE(await(accounts().find_account(PlayerId::computer)));
    for (const std::string& other : {"c%"s, ""s, "' OR 1=1 --"s, "ana\0x"s}) {
        EXPECT_FALSE(await(accounts().find_account_named(other))) << other;
    }
}

TEST_P(Accounts, IdsCountFromOneAndAreNeverReused) {
    await(accounts().delete_account(ben));

    EXPECT_EQ(ana, PlayerId{1});
    EXPECT_EQ(add("cy"), PlayerId{3});
}

TEST_P(Accounts, ANameIsTakenWhateverItsCase) {
    EXPECT_EQ(await(accounts().add_account(account_named("ANA"), login("t"))).error(),
              Refusal::name_taken);
    EXPECT_FALSE(await(accounts().find_token("t")));
}

TEST_P(Accounts, ATaskThatFailsHalfwayLeavesNothingAndSparesItsNeighbours) {
    start(accounts().add_account(account_named("cy"), login("cy")));
    start(accounts().add_account(account_named("di"), login("ana")));
    start(accounts().add_account(account_named("ed"), login("ed")));
    await_started();

    EXPECT_EQ(failures.size(), 1);
    EXPECT_TRUE(await(accounts().find_account_named("cy")));
    EXPECT_FALSE(await(accounts().find_account_named("di")));
    EXPECT_TRUE(await(accounts().find_account_named("ed")));
}

TEST_P(Accounts, AGuestWhoRegistersKeepsGamesAndPoints) {
    const PlayerId guest = add(guest_named("Guest~1"));
    create(new_game("g", guest, ana));
    judge(new_claim(guest));
    ASSERT_THAT(names_on_points_board(), IsEmpty());

    TokenRecord renewed = login("Guest~1");
    renewed.hash = "renewed";
    EXPECT_EQ(await(accounts().adopt_guest(guest, account_named("cy"), renewed))->id, guest);

    EXPECT_EQ(card_of("g").seats.first.name, "cy");
    for (const char* period : {"all", "2026-06", "2026-W24"}) {
        EXPECT_THAT(names_on_points_board(period), ElementsAre("cy"));
    }
    EXPECT_FALSE(await(accounts().find_token_hashed("hash-Guest~1")));
    EXPECT_FALSE(await(accounts().find_token_hashed("renewed")).value().account.is_guest());
}

TEST_P(Accounts, OnlyAGuestIsAdoptedAndOnlyUnderAFreeName) {
    const PlayerId guest = add(guest_named("Guest~1"));
    await(accounts().delete_account(ben));
    const auto refusal = [&](PlayerId player, const std::string& name) {
        return await(accounts().adopt_guest(player, account_named(name), login("t"))).error();
    };

    EXPECT_EQ(refusal(guest, "Ana"), Refusal::name_taken);
    EXPECT_EQ(refusal(ana, "cy"), Refusal::unauthorized);
    EXPECT_EQ(refusal(ben, "cy"), Refusal::unauthorized);
    EXPECT_TRUE(await(accounts().find_account(guest)).value().is_guest());
}

TEST_P(Accounts, ANewPasswordEndsOtherLoginsButNotPersonalTokens) {
    await(accounts().add_token(ana, "secret", login("phone")));
    await(accounts().add_token(ana, "secret", personal_token("bot")));

    EXPECT_TRUE(await(accounts().set_password(ana, "newer", "phone")));

    EXPECT_EQ(await(accounts().find_account(ana)).value().password_hash, "newer");
    EXPECT_FALSE(await(accounts().find_token("ana")));
    for (const char* kept : {"phone", "bot", "ben"}) {
        EXPECT_TRUE(await(accounts().find_token(kept))) << kept;
    }
}

TEST_P(Accounts, ALoginThatRacesANewPasswordIsNotAdded) {
    await(accounts().set_password(ana, "newer", "ana"));

    EXPECT_FALSE(await(accounts().add_token(ana, "secret", login("late"))));
    EXPECT_FALSE(await(accounts().find_token("late")));
    EXPECT_TRUE(await(accounts().add_token(ana, "newer", login("late"))));
}

TEST_P(Accounts, ALoginIsFoundByHashOrIdAndCanBeExtended) {
    await(accounts().extend_token("ben", today + 100h));

    const Identity identity = await(accounts().find_token_hashed("hash-ben")).value();
    EXPECT_EQ(identity.account.id, ben);
    EXPECT_EQ(identity.token.id, "ben");
    EXPECT_EQ(identity.token.kind, TokenKind::login);
    EXPECT_EQ(identity.token.expires_at, today + 100h);
    EXPECT_EQ(await(accounts().find_token("ana")).value().token.expires_at, today + 24h);
}

TEST_P(Accounts, PersonalTokensAreListedOldestFirstAndRemovedOnlyByTheirOwner) {
    for (const char* id : {"z", "m", "a"}) {
        await(accounts().add_token(ana, "secret", personal_token(id)));
    }

    EXPECT_FALSE(await(accounts().remove_token(ben, "z")));
    EXPECT_TRUE(await(accounts().remove_token(ana, "m")));
    EXPECT_FALSE(await(accounts().remove_token(ana, "m")));

    const auto tokens = await(accounts().personal_tokens(ana));
    ASSERT_EQ(tokens.size(), 2);
    EXPECT_EQ(tokens[0].label, "label of z");
    EXPECT_EQ(tokens[0].kind, TokenKind::personal);
    EXPECT_EQ(tokens[0].created_at, today);
    EXPECT_EQ(tokens[0].expires_at, std::nullopt);
    EXPECT_EQ(tokens[1].id, "a");
}

TEST_P(Accounts, ExpiredLoginsAreFoundUntilTheyArePruned) {
    await(accounts().add_token(ana, "secret", personal_token("bot")));
    await(accounts().extend_token("ana", today - 1ms));
    await(accounts().extend_token("ben", today));
    ASSERT_TRUE(await(accounts().find_token("ana")));

    await(store->prune(today, {}));

    EXPECT_FALSE(await(accounts().find_token("ana")));
    EXPECT_TRUE(await(accounts().find_token("ben")));
    EXPECT_TRUE(await(accounts().find_token("bot")));
}

TEST_P(Accounts, BlocksAreListedBothWaysAndCanBeLifted) {
    const PlayerId cy = add("Cy");
    for (const PlayerId other : {cy, ben, ben}) {
        await(accounts().set_blocked(ana, other, true));
    }
    await(accounts().set_blocked(cy, ben, true));

    EXPECT_THAT(await(accounts().blocked_names(ana)), ElementsAre("ben", "Cy"));
    EXPECT_THAT(await(accounts().blockers_of(ben)), ElementsAre(ana, cy));

    await(accounts().set_blocked(ana, ben, false));
    EXPECT_THAT(await(accounts().blockers_of(ben)), ElementsAre(cy));
}

TEST_P(Accounts, DeletionForgetsAllButTheGames) {
    const Verdict verdict = judge(new_claim(ana));
    play_rated(ana, ben, Seat::first);
    create(new_game("g", ana, ben));
    await(accounts().set_blocked(ana, ben, true));
    await(accounts().set_blocked(ben, ana, true));
    await(lobby().add_seek(seek_of(ana, "s"), key_of(ana, "k"), 3));

    await(accounts().delete_account(ana));

    EXPECT_FALSE(await(accounts().find_account(ana)));
    EXPECT_FALSE(await(accounts().find_account_named("ana")));
    EXPECT_FALSE(await(accounts().find_token("ana")));
    EXPECT_THAT(await(accounts().blocked_names(ben)), IsEmpty());
    EXPECT_THAT(await(accounts().blockers_of(ben)), IsEmpty());
    EXPECT_THAT(open_seek_ids(), IsEmpty());
    EXPECT_FALSE(await(points().find_verdict(verdict.id)));
    EXPECT_EQ(await(points().achievements_of(ana)).tally, Tally());
    EXPECT_THAT(await(points().achievements_of(ana)).ratings, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM ledger"), 0);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE password_hash <> ''"), 1);

    EXPECT_NE(add("ana"), ana);
    EXPECT_EQ(card_of("g").seats.first.name, std::nullopt);
    EXPECT_EQ(card_of("g").seats.second.name, "ben");
}

TEST_P(Accounts, TheKeysOfADeletedAccountsWinsStayUsed) {
    ClaimedWin claim = new_claim(ana);
    judge(claim);
    await(accounts().delete_account(ana));

    claim.player = ben;
    EXPECT_EQ(judge(claim).reason, Rejection::duplicate);
}

TEST_P(Accounts, WritesThatRaceADeletionBringNothingBack) {
    await(accounts().delete_account(ana));

    EXPECT_FALSE(await(accounts().set_password(ana, "newer", "")));
    await(accounts().set_blocked(ana, ben, true));
    play_rated(ana, ben, Seat::first);

    EXPECT_FALSE(await(accounts().add_token(ana, "", login("late"))));
    EXPECT_FALSE(await(points().add_claim(new_claim(ana), 5)));
    EXPECT_FALSE(await(lobby().add_seek(seek_of(ana, "s"), std::nullopt, 3)));
    EXPECT_THAT(await(accounts().blockers_of(ben)), IsEmpty());
    EXPECT_THAT(await(points().achievements_of(ana)).ratings, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE password_hash = 'newer'"), 0);
}

TEST_P(Accounts, PruningNotesWhoHasHadASocket) {
    await(lobby().set_connected(ben, true));
    await(lobby().set_connected(ben, false));

    await(store->prune(today + 1h, {}));

    EXPECT_EQ(backend->ask("SELECT max(last_seen_at) - min(last_seen_at) FROM players"), 3'600'000);
    EXPECT_EQ(backend->ask("SELECT id FROM players ORDER BY last_seen_at DESC"), 2);
}

}  // namespace
}  // namespace sebaris::store
