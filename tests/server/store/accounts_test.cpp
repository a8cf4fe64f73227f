#include "store_fixture.hpp"

namespace sebaris::server::store {
namespace {

using Accounts = Contract;
INSTANTIATE_TEST_SUITE_P(Store, Accounts, testing::ValuesIn(implementations()),
                         testing::PrintToStringParamName());

TEST_P(Accounts, AreFoundByIdAndByNameInAnyCaseAfterARestart) {
    const PlayerId id =
        add({.name = "Cy_9", .password_hash = "h", .bot = true, .created_at = today});
    restart();

    const Account account = await(store->read(find_account, id)).value();
    EXPECT_EQ(account.name, "Cy_9");
    EXPECT_EQ(account.password_hash, "h");
    EXPECT_TRUE(account.bot);
    EXPECT_EQ(account.created_at, today);

    EXPECT_EQ(await(store->read(find_account_named, "cY_9")).value().id, id);
    EXPECT_FALSE(await(store->read(find_account, PlayerId::computer)));
    for (const std::string& other : {"c%"s, ""s, "' OR 1=1 --"s, "ana\0x"s}) {
        EXPECT_FALSE(await(store->read(find_account_named, other))) << other;
    }
}

TEST_P(Accounts, IdsCountFromOneAndAreNeverReused) {
    await(store->write(delete_account, ben));

    EXPECT_EQ(ana, PlayerId{1});
    EXPECT_EQ(add("cy"), PlayerId{3});
}

TEST_P(Accounts, ANameIsTakenWhateverItsCase) {
    EXPECT_EQ(await(add_to(*store, account_named("ANA"), login("t"))).error(), refusal::name_taken);
    EXPECT_FALSE(await(store->read(find_token, "t")));
}

TEST_P(Accounts, ATaskThatFailsHalfwayLeavesNothingAndSparesItsNeighbours) {
    start(add_to(*store, account_named("cy"), login("cy")));
    start(add_to(*store, account_named("di"), login("ana")));
    start(add_to(*store, account_named("ed"), login("ed")));
    await_started();

    EXPECT_EQ(failures.size(), 1);
    EXPECT_TRUE(await(store->read(find_account_named, "cy")));
    EXPECT_FALSE(await(store->read(find_account_named, "di")));
    EXPECT_TRUE(await(store->read(find_account_named, "ed")));
}

TEST_P(Accounts, AGuestWhoRegistersKeepsGamesAndPoints) {
    const PlayerId guest = add(guest_named("Guest~1"));
    create(new_game("g", guest, ana));
    judge(new_claim(guest));
    ASSERT_THAT(names_on_points_board(), IsEmpty());

    TokenRecord renewed = login("Guest~1");
    renewed.hash = "renewed";
    EXPECT_EQ(await(store->write(adopt_guest, guest, account_named("cy"), renewed, ""))->id, guest);

    EXPECT_EQ(card_of("g").seats.first.name, "cy");
    for (const char* period : {"all", "2026-06", "2026-W24"}) {
        EXPECT_THAT(names_on_points_board(period), ElementsAre("cy"));
    }
    EXPECT_FALSE(await(store->read(find_token_hashed, "hash-Guest~1")));
    EXPECT_FALSE(await(store->read(find_token_hashed, "renewed")).value().account.is_guest());
}

TEST_P(Accounts, OnlyAGuestIsAdoptedAndOnlyUnderAFreeName) {
    const PlayerId guest = add(guest_named("Guest~1"));
    await(store->write(delete_account, ben));
    const auto refusal = [&](PlayerId player, const std::string& name) {
        return await(store->write(adopt_guest, player, account_named(name), login("t"), ""))
            .error();
    };

    EXPECT_EQ(refusal(guest, "Ana"), refusal::name_taken);
    EXPECT_EQ(refusal(ana, "cy"), refusal::unauthorized);
    EXPECT_EQ(refusal(ben, "cy"), refusal::unauthorized);
    EXPECT_TRUE(await(store->read(find_account, guest)).value().is_guest());
}

TEST_P(Accounts, ANewPasswordEndsOtherLoginsButNotPersonalTokens) {
    await(store->write(add_token, ana, "secret", login("phone")));
    await(store->write(add_token, ana, "secret", personal_token("bot")));

    EXPECT_TRUE(await(store->write(set_password, ana, "newer", "phone")));

    EXPECT_EQ(await(store->read(find_account, ana)).value().password_hash, "newer");
    EXPECT_FALSE(await(store->read(find_token, "ana")));
    for (const char* kept : {"phone", "bot", "ben"}) {
        EXPECT_TRUE(await(store->read(find_token, kept))) << kept;
    }
}

TEST_P(Accounts, ALoginThatRacesANewPasswordIsNotAdded) {
    await(store->write(set_password, ana, "newer", "ana"));

    EXPECT_FALSE(await(store->write(add_token, ana, "secret", login("late"))));
    EXPECT_FALSE(await(store->read(find_token, "late")));
    EXPECT_TRUE(await(store->write(add_token, ana, "newer", login("late"))));
}

TEST_P(Accounts, ALoginIsFoundByHashOrIdAndCanBeExtended) {
    await(store->write(extend_token, "ben", today + 100h));

    const Identity identity = await(store->read(find_token_hashed, "hash-ben")).value();
    EXPECT_EQ(identity.account.id, ben);
    EXPECT_EQ(identity.token.id, "ben");
    EXPECT_EQ(identity.token.kind, TokenKind::login);
    EXPECT_EQ(identity.token.expires_at, today + 100h);
    EXPECT_EQ(await(store->read(find_token, "ana")).value().token.expires_at, today + 24h);
}

TEST_P(Accounts, PersonalTokensAreListedOldestFirstAndRemovedOnlyByTheirOwner) {
    for (const char* id : {"z", "m", "a"}) {
        await(store->write(add_token, ana, "secret", personal_token(id)));
    }

    EXPECT_FALSE(await(store->write(remove_token, ben, "z")));
    EXPECT_TRUE(await(store->write(remove_token, ana, "m")));
    EXPECT_FALSE(await(store->write(remove_token, ana, "m")));

    const auto tokens = await(store->read(personal_tokens, ana));
    ASSERT_EQ(tokens.size(), 2);
    EXPECT_EQ(tokens[0].label, "label of z");
    EXPECT_EQ(tokens[0].kind, TokenKind::personal);
    EXPECT_EQ(tokens[0].created_at, today);
    EXPECT_EQ(tokens[0].expires_at, std::nullopt);
    EXPECT_EQ(tokens[1].id, "a");
}

TEST_P(Accounts, ExpiredLoginsAreFoundUntilTheyArePruned) {
    await(store->write(add_token, ana, "secret", personal_token("bot")));
    await(store->write(extend_token, "ana", today - 1ms));
    await(store->write(extend_token, "ben", today));
    ASSERT_TRUE(await(store->read(find_token, "ana")));

    await(prune_at(today));

    EXPECT_FALSE(await(store->read(find_token, "ana")));
    EXPECT_TRUE(await(store->read(find_token, "ben")));
    EXPECT_TRUE(await(store->read(find_token, "bot")));
}

TEST_P(Accounts, BlocksAreListedBothWaysAndCanBeLifted) {
    const PlayerId cy = add("Cy");
    for (const PlayerId other : {cy, ben, ben}) {
        await(store->write(block, ana, other, 500));
    }
    await(store->write(block, cy, ben, 500));

    EXPECT_THAT(await(store->read(blocked_names, ana)), ElementsAre("ben", "Cy"));
    EXPECT_THAT(await(store->read(blockers_of, ben)), ElementsAre(ana, cy));

    await(store->write(unblock, ana, ben));
    EXPECT_THAT(await(store->read(blockers_of, ben)), ElementsAre(cy));
}

TEST_P(Accounts, DeletionForgetsAllButTheGames) {
    const Verdict verdict = judge(new_claim(ana));
    play_rated(ana, ben, Seat::first);
    create(new_game("g", ana, ben));
    await(store->write(block, ana, ben, 500));
    await(store->write(block, ben, ana, 500));
    await(store->write(add_seek, seek_of(ana, "s"), key_of(ana, "k"), 3));

    await(store->write(delete_account, ana));

    EXPECT_FALSE(await(store->read(find_account, ana)));
    EXPECT_FALSE(await(store->read(find_account_named, "ana")));
    EXPECT_FALSE(await(store->read(find_token, "ana")));
    EXPECT_THAT(await(store->read(blocked_names, ben)), IsEmpty());
    EXPECT_THAT(await(store->read(blockers_of, ben)), IsEmpty());
    EXPECT_THAT(open_seek_ids(), IsEmpty());
    EXPECT_FALSE(await(store->read(find_verdict, verdict.id)));
    EXPECT_EQ(await(store->read(achievements_of, ana)).tally, Tally());
    EXPECT_THAT(await(store->read(achievements_of, ana)).ratings, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM ledger"), 0);
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE id > 0 AND password_hash <> ''"), 1);

    EXPECT_NE(add("ana"), ana);
    EXPECT_EQ(card_of("g").seats.first.name, std::nullopt);
    EXPECT_EQ(card_of("g").seats.second.name, "ben");
}

TEST_P(Accounts, TheKeysOfADeletedAccountsWinsStayUsed) {
    ClaimedWin claim = new_claim(ana);
    judge(claim);
    await(store->write(delete_account, ana));

    claim.player = ben;
    EXPECT_EQ(judge(claim).reason, Rejection::duplicate);
}

TEST_P(Accounts, WritesThatRaceADeletionBringNothingBack) {
    await(store->write(delete_account, ana));

    EXPECT_FALSE(await(store->write(set_password, ana, "newer", "")));
    await(store->write(block, ana, ben, 500));
    play_rated(ana, ben, Seat::first);

    EXPECT_FALSE(await(store->write(add_token, ana, "", login("late"))));
    EXPECT_FALSE(await(store->write(add_claim, new_claim(ana), 5)));
    EXPECT_FALSE(await(store->write(add_seek, seek_of(ana, "s"), std::nullopt, 3)));
    EXPECT_THAT(await(store->read(blockers_of, ben)), IsEmpty());
    EXPECT_THAT(await(store->read(achievements_of, ana)).ratings, IsEmpty());
    EXPECT_EQ(backend->ask("SELECT count(*) FROM players WHERE password_hash = 'newer'"), 0);
}

TEST_P(Accounts, PruningNotesWhoHasHadASocket) {
    await(set_connected(*store, ben, 1));
    await(set_connected(*store, ben, std::nullopt));

    await(prune_at(today + 1h));

    EXPECT_EQ(
        backend->ask("SELECT max(last_seen_at) - min(last_seen_at) FROM players WHERE id > 0"),
        3'600'000);
    EXPECT_EQ(backend->ask("SELECT id FROM players WHERE id > 0 ORDER BY last_seen_at DESC"), 2);
}

TEST_P(Accounts, ANewNameMayNotLookLikeAnotherOrLikeTheServers) {
    const auto objection_to = [&](const std::string& name) -> std::optional<Refusal> {
        const auto added = await(store->write(add_account, account_named(name), login(name), ""));
        return added ? std::nullopt : std::optional(added.error());
    };
    ASSERT_EQ(objection_to("Salim_Omar"), std::nullopt);

    for (const char* name : {"SaIim_Omar", "Sa1im_0mar", "salirn-omar"}) {
        EXPECT_EQ(objection_to(name), refusal::name_too_alike) << name;
    }
    for (const char* name : {"admin", "ADMIN", "Adm1n", "_admin_", "admin2", "Computer-expert",
                             "C0rnputer", "Guest_k3x9q2", "Pentadbir"}) {
        EXPECT_EQ(objection_to(name), refusal::name_reserved) << name;
    }
    for (const char* name : {"Salim", "Alia", "Aila", "badminton", "Guestave", "42", "__"}) {
        EXPECT_EQ(objection_to(name), std::nullopt) << name;
    }
}

}  // namespace
}  // namespace sebaris::server::store
