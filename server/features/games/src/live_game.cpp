// A live game's log: reading it, and adding to it.
#include "sebaris/games/live_game.hpp"

#include <algorithm>

#include "sebaris/accounts/sql/presence.hpp"
#include "sebaris/core/tasks/busy_flag.hpp"
#include "sebaris/domain/blame.hpp"
#include "sebaris/domain/clock.hpp"
#include "sebaris/games/log_store.hpp"
#include "sebaris/games/refusals.hpp"
#include "sebaris/games/writing.hpp"

#include "computer.hpp"
#include "house_bot.hpp"

namespace sebaris::server::games {
namespace {

/// Failed writes to remember. They share one seq, so at most one of them reached the disk.
constexpr std::size_t most_doubtful_writes = 16;

bool has_new_name(const GameCard& before, const GameCard& after) {
    return std::ranges::any_of(domain::both_seats, [&](Seat seat) {
        const auto& name = after.seats[seat].name;
        return name && before.seats[seat].name.value_or(*name) != *name;
    });
}

}  // namespace

LiveGame::LiveGame(Context& context, GameId id)
    : context_(context),
      game_{.id = std::move(id), .match = domain::Match()},
      writers_(context.scheduler),
      game_news_(
          context.bus.subscribe(game_.id, [this](const Notice& each) { hear_of_game(each); })) {}

Task<> LiveGame::refresh() {
    const domain::Seq known = match().seq;
    const auto log = co_await context_.service<LogStore>().load_game(id(), known);
    if (log) absorb(known, log->events, &log->card);
}

Task<domain::Events> LiveGame::history() {
    // A write may finish while the log is being read, and leave this copy ahead of it.
    while (true) {
        const domain::Seq known = match().seq;
        auto log = co_await context_.service<LogStore>().load_game(id(), 0);
        if (!log) throw DamagedGame(id());
        if (std::ssize(log->events) < known) {
            const auto turn = co_await writers_.lock();
            co_await start_over();
            throw StoreUnavailable("a game's log has become shorter");
        }

        absorb(0, log->events, &log->card);
        if (std::ssize(log->events) == match().seq) co_return std::move(log->events);
    }
}

Answer<> LiveGame::execute(domain::Actor actor, domain::Command command,
                           sql::Precondition precondition) {
    // Waiting for another write is the server's delay, and not the player's.
    const Instant arrived = context_.database.game_time();
    const auto turn = co_await writers_.lock();
    actor.lag += context_.database.game_time() - arrived;

    while (true) {
        const domain::Moment moment = context_.moment();
        if (const auto ending = domain::expire_before(match(), actor, moment)) {
            co_await end_on_time(*ending);
            continue;
        }

        auto decision = domain::decide(match(), actor, command, moment);
        std::optional<Refusal> refusal;
        if (!decision) {
            refusal = worded(decision.error());
        } else if (!decision->empty()) {
            const auto blamed = domain::blame_for(match(), actor.player, command, moment);
            const auto stored = co_await commit(std::move(*decision), precondition, blamed);
            if (stored && *stored) co_return Done{};
            if (stored) continue;
            refusal = stored.error();
        }

        // A refusal, or a repeat, is only as true as this copy is fresh.
        const domain::Seq decided_at = match().seq;
        co_await refresh();
        if (match().seq != decided_at) continue;

        if (refusal) co_return *refusal;
        co_return Done{};
    }
}

Task<> LiveGame::wake() {
    const auto turn = co_await writers_.lock();
    co_await refresh();

    if (const auto ending = domain::expire(match(), context_.moment())) {
        co_await end_on_time(*ending);
        co_return;
    }

    prompt_computer();
    const auto deadline = domain::next_deadline(match(), context_.moment());
    co_await context_.database.write(sql::set_deadline, id(), match().seq, deadline);
}

/// A forfeit is no win for an opponent who has not come either.
Task<> LiveGame::end_on_time(domain::Event ending) {
    const domain::Seq decided_at = match().seq;
    const auto* ended = std::get_if<domain::Ended>(&ending.change);
    const bool is_forfeit = ended != nullptr && ended->reason == domain::EndReason::no_show;

    if (is_forfeit && match().game.ply() == 0 && !match().terms.is_slow()) {
        const PlayerId opponent = match().sides.second.player.value();
        const auto away_since = co_await accounts::sql::away_since(context_.database, opponent);
        if (match().seq != decided_at) co_return;

        const Millis brief = context_.limits.waits.first_move / 2;
        if (away_since && ending.at - *away_since > brief) ending.change = domain::Ended{};
    }

    domain::Events events{ending};
    std::ignore = co_await commit(std::move(events));
}

Task<> LiveGame::call_off() {
    const auto turn = co_await writers_.lock();
    while (!match().end) {
        const domain::Moment moment = context_.moment();
        const domain::Ended aborted{.spent = domain::time_spent(match(), moment)};
        domain::Events events{{moment.now, aborted}};
        std::ignore = co_await commit(std::move(events));
    }
}

Answer<bool> LiveGame::commit(domain::Events events, sql::Precondition precondition,
                              std::optional<Seat> blamed) {
    if (damaged_) throw DamagedGame(id());

    Written written{.write = write_of(context_, id(), match(), std::move(events), blamed)};
    if (const auto* next = std::get_if<domain::Rematched>(&written.write.events.back().change)) {
        const auto created = domain::rematch_of(match(), context_.scheduler.wall_time());
        written.rematch = write_of_new(context_, next->next_game, created);
    }

    sql::Appended appended;
    try {
        appended = co_await context_.service<LogStore>().append(written.write, written.rematch,
                                                                precondition);
    } catch (const StoreUnavailable&) {
        doubt(written);
        throw;
    }

    if (appended.refusal) co_return *appended.refusal;
    if (!appended.stored) {
        co_await refresh();
        if (match().seq == written.write.expected) co_await start_over();
        co_return false;
    }

    absorb(written.write.expected, written.write.events, appended.card ? &*appended.card : nullptr);
    follow_up(written);
    co_return true;
}

/// A write that failed may have been made all the same, and then everyone must still hear of it.
/// Clients repeat for as long as an outage lasts, so one task looks after all their writes.
void LiveGame::doubt(const Written& written) {
    const bool is_first = doubtful_.empty();
    const bool is_announced =
        written.rematch || written.write.status != written.write.status_before;
    if (is_first || (is_announced && doubtful_.size() < most_doubtful_writes))
        doubtful_.push_back(written);

    if (is_first)
        context_.background.persist([self = shared_from_this()] { return self->recover(); });
}

/// Holds the lock, so that no write is doubted while it reads.
Task<> LiveGame::recover() {
    const auto turn = co_await writers_.lock();
    try {
        co_await refresh();
    } catch (const DamagedData&) {
        doubtful_.clear();
        throw;
    }

    for (const Written& written : std::exchange(doubtful_, {})) {
        if (match().seq > written.write.expected) follow_up(written);
    }
}

/// The database has less than this copy, as after a failover to a replica that was behind.
Task<> LiveGame::start_over() {
    const auto log = co_await context_.service<LogStore>().load_game(id(), 0);
    domain::Match stored;
    if (!log || !domain::apply(stored, log->events)) throw DamagedGame(id());

    context_.background.report("game " + id() + " has lost events in the database");
    game_.match = std::move(stored);
    game_.card = log->card;
    retell_state();
}

void LiveGame::follow_up(const Written& written) {
    // Only another server's copy of the game has a use for this.
    if (context_.database.is_shared())
        context_.bus.publish(id(), notice::GameAdvanced{match().seq});
    announce(context_.bus, written.write);
    if (written.rematch) announce(context_.bus, *written.rematch);
    prompt_computer();
}

void LiveGame::absorb(domain::Seq after, const domain::Events& events, const GameCard* card) {
    if (damaged_) throw DamagedGame(id());
    if (after > match().seq || after + std::ssize(events) < match().seq) return;

    const bool was_waiting = exists() && match().status == domain::Status::waiting;
    const bool is_renamed = card != nullptr && has_new_name(game_.card, *card);
    const int attendance_changes = match().attendance_changes;
    const bool had_pupil = has_pupil();
    if (card != nullptr) game_.card = *card;
    if (has_pupil() && !had_pupil) shut_out_spectators();

    for (const domain::Event& event : std::span(events).subspan(match().seq - after)) {
        damaged_ = !domain::apply(game_.match, event);
        if (damaged_) throw DamagedGame(id());

        const GameView now = view();
        for (Follower* follower : followers_) {
            follower->audience.on_event(now, event);
            if (std::holds_alternative<domain::Chose>(event.change)) retell_presence(*follower);
        }
    }

    if (is_renamed) retell_state();
    subscribe_to_players();
    // What was recorded of a player's attendance may be out of date by the time it is stored.
    const bool was_attended = after > 0 && match().attendance_changes != attendance_changes;
    if ((was_waiting || was_attended) && match().status == domain::Status::playing) {
        check_presence_soon();
    }
}

void LiveGame::prompt_computer() {
    if (!match().awaits_computer() || computer_is_thinking_) return;
    context_.background.persist([self = shared_from_this()] { return self->play_computer(); });
}

/// When the engines are busy this gives up, and the game's deadline makes it try again.
Task<> LiveGame::play_computer() {
    if (computer_is_thinking_) co_return;
    const BusyFlag thinking(computer_is_thinking_);

    while (match().awaits_computer()) {
        auto acting =
            match().computer ? act_as_computer(context_, *this) : act_as_house_bot(context_, *this);
        const bool goes_on = co_await acting;
        if (!goes_on) break;
    }
}

}  // namespace sebaris::server::games
