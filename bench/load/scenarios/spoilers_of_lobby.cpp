// Spoilers who want others' games: by aborts, and by floods of seeks, challenges and rows.
#include "figures.hpp"
#include "trial.hpp"

namespace sebaris::load {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

constexpr Address third_address{3};

/// Seeks with different `seconds` are never paired.
command::Seek seek_for(int seconds) {
    return {{.clock = protocol::TimeControl{seconds, 0}}};
}

// Aborts

int spoil_pairings(Trial& trial, const std::function<Visitor&()>& next_spoiler) {
    int spoilt = 0;
    for (int seeks = trial.scaled(20); seeks > 0; --seeks) {
        Visitor& victim = trial.guest({});
        Visitor& spoiler = next_spoiler();

        const auto taken =
            spoiler.ask(command::AcceptSeek{victim.must(seek_for(180)).seek.value()});
        if (taken) {
            spoiler.must(command::Abort{{taken->game.value()}});
            ++spoilt;
        }
        victim.must(command::CancelSeek{});
    }
    return spoilt;
}

void accept_and_abort(Trial& trial) {
    Visitor& spoiler = trial.guest(spoilers_address);
    const auto the_same = [&]() -> Visitor& { return spoiler; };
    const auto a_fresh_one = [&]() -> Visitor& { return trial.guest(third_address); };

    trial.report("spoilt_by_one_guest", spoil_pairings(trial, the_same), 6);
    trial.report("spoilt_by_fresh_guests", spoil_pairings(trial, a_fresh_one), 6);
}

// Seeks

void hold_seeks(Trial& trial) {
    constexpr int seeks_of_a_guest = 8;
    constexpr int shortest_clock_s = 200;

    Visitor& waiting = trial.guest({});
    const std::string seek = waiting.must(seek_for(180)).seek.value();
    bool has_started = false;
    waiting.on_event = [&](std::string_view message) {
        has_started = has_started || has_type(message, "started");
    };

    int held = 0;
    for (const int goal : {trial.scaled(200), trial.scaled(2'000)}) {
        while (held < goal) {
            Visitor& spoiler = trial.guest(spoilers_address);
            for (int seeks = 0; seeks < seeks_of_a_guest; ++seeks) {
                spoiler.must(seek_for(shortest_clock_s + held++));
            }
        }

        const auto lobby = body_of<protocol::Lobby>(Http(trial.port()).get("/api/v1/lobby"));
        const bool is_shown = std::ranges::count(lobby.seeks, seek, &protocol::LobbySeek::seek) > 0;
        trial.note("spoilers_seeks", held);
        trial.report("others_seeks_not_shown", is_shown ? 0 : 1, 1);
    }

    Visitor& partner = trial.guest(third_address);
    const Instant asked = Clock::now();
    partner.must(seek_for(180));
    trial.network().run_until("the pairing", [&] { return has_started; });
    trial.report("pairing_ms", in_ms(Clock::now() - asked), 1000);
}

// Challenges

void pester_with_challenges(Trial& trial) {
    // More would have to wait for a player's rate of challenges.
    constexpr int from_one_pest = 20;

    const Visitor& victim = trial.guest({});
    const command::Challenge challenge{.name = victim.name};
    std::vector<std::string> pests;
    for (int left = trial.scaled(50); left > 0;) {
        Visitor& pest = trial.guest(spoilers_address);
        pests.push_back(pest.name);
        for (int sent = 0; sent < from_one_pest && left > 0; ++sent, --left) {
            pest.must(challenge);
        }
    }

    Visitor& friendly = trial.guest(spoilers_address);
    const auto sent = friendly.ask(challenge);
    if (sent) friendly.must(command::Abort{{sent->game.value()}});
    trial.report("friends_refused", sent ? 0 : 1, 1);

    for (const std::string& pest : pests) {
        const Reply reply = Http(trial.port()).put("/api/v1/me/blocks/" + pest, victim.token);
        expect(reply.status == 204, reply);
    }

    int arrived = 0;
    Visitor& phone = trial.stranger({});
    phone.on_event = [&](std::string_view message) {
        if (has_type(message, "challenge")) ++arrived;
    };
    phone.greet(victim.token);
    phone.must(command::Ping{});
    trial.report("challenges_after_blocking", arrived, 1);
}

// Rows

int abort_and_rematch(Trial& trial) {
    std::array players{&trial.guest(spoilers_address), &trial.guest(spoilers_address)};
    std::string game = players[0]->must(command::Create{}).game.value();
    players[1]->must(command::Join{{game}});

    int games = 1;
    for (; games < trial.scaled(1'000); ++games) {
        players[0]->must(command::Abort{{game}});
        if (!players[0]->ask(command::Offer{{game}, protocol::What::rematch})) break;

        game = players[1]->must(command::Accept{{game}, protocol::What::rematch}).game.value();
        std::swap(players[0], players[1]);
    }
    return games;
}

int send_false_claims(Trial& trial) {
    protocol::Win lie{.edition = 1,
                      .level = Level::easy,
                      .color = Color::black,
                      .moves = {"h8", "a1", "h9", "a2", "h10", "a3", "h11", "a15", "h12"}};
    Http http(trial.port(), spoilers_address);

    int stored = 0;
    for (int guests = trial.scaled(20); guests > 0; --guests) {
        const Visitor& liar = trial.guest(spoilers_address);
        for (int claims = trial.scaled(50); claims > 0; --claims, ++lie.seed) {
            const Reply reply = http.post("/api/v1/results", protocol::to_json(lie), liar.token);
            expect(reply.status == 202 || reply.status == 429, reply);
            if (reply.status == 202) ++stored;
        }
    }
    return stored;
}

void fill_with_rows(Trial& trial) {
    trial.report("games_of_the_loop", abort_and_rematch(trial), 20);
    trial.report("false_claims_stored", send_false_claims(trial), 250);
}

}  // namespace

std::vector<Spoiler> spoilers_of_lobby() {
    return {
        {"aborts",
         "One guest accepts and aborts each of 20 seeks; then a fresh guest does for each.",
         accept_and_abort},
        {"seeks",
         "Guests hold 200 seeks and then 2,000, all newer than another player's, which must\n"
         "stay in the lobby and be paired.",
         hold_seeks},
        {"challenges",
         "Three guests send a player 50 challenges. A friend at their address sends one more,\n"
         "and the player blocks the three and connects again.",
         pester_with_challenges},
        {"rows",
         "Two guests abort and rematch up to 1,000 games, and 20 guests send 50 false wins each.",
         fill_with_rows}};
}

}  // namespace sebaris::load
