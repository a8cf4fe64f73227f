#include "node.hpp"

#include "sebaris/games/log_store.hpp"
#include "sebaris/games/quotas.hpp"

#include "world.hpp"

namespace sebaris::server::simulation {
namespace {

/// Short, so that a run of a few minutes meets every one of them.
Limits limits() {
    return {.quotas = {{quota::unfinished_games.name, 3}, {quota::slow_games.name, 2}},
            .waits = {.invitation = 20s,
                      .challenge = 10s,
                      .first_move = Auditor::first_move,
                      .first_move_without_clock = 15s,
                      .arrival = 20s,
                      .move_without_clock = 40s,
                      .rematch = 3s,
                      .claim = 4s,
                      .return_grace = Auditor::return_grace,
                      .day = 10s,
                      .slow_offer = 20s}};
}

Task<> load(Context& context, GameId game, domain::Seq after, domain::Events& into) {
    auto log = co_await context.service<games::LogStore>().load_game(game, after);
    if (log) into = std::move(log->events);
}

}  // namespace

Node::Node(World& world)
    : world_(world),
      store_(world.database.open({.steady_time = [&world] { return world.timeline.now(); },
                                  .submit = [this](const store::Job& job) { submit(job); }})),
      background_(world.timeline, [&world](std::string_view text) { world.note_trouble(text); }),
      context_({all_features(), *store_, bus_, world.timeline, world.secrets, background_,
                SlowWorkers::on(world.timeline), limits()}) {}

void Node::crash() {
    crashed_ = true;
    background_.stop();
}

void Node::submit(const store::Job& job) {
    if (urgent_) return urgent_->push_back(job);

    Timeline& timeline = world_.timeline;
    Millis delay = timeline.up_to(timeline.one_in(200) ? 600ms : 8ms);
    if (job.writes) {
        last_write_ = std::max(last_write_, timeline.now() + delay);
        delay = last_write_ - timeline.now();
    }
    timeline.after(delay, [this, job] { visit_database(job); });
}

void Node::visit_database(const store::Job& job) {
    Timeline& timeline = world_.timeline;
    const bool refused = crashed_ || world_.is_disk_down() || world_.has_fault(150);
    if (!refused) {
        job.run();
        if (job.writes) world_.auditor.note_write();
    }

    // The worst kind of failure: the write is made, and the server is told that it was not.
    const bool failed = refused || world_.has_fault(150);
    timeline.after(timeline.up_to(8ms), [this, job, failed] { job.finish(failed || crashed_); });
}

domain::Events Node::read_log(const GameId& game, domain::Seq after) {
    domain::Events events;
    urgent_.emplace();
    background_.start(load(context_, game, after, events));

    const auto jobs = std::exchange(urgent_, std::nullopt);
    for (const store::Job& job : *jobs) {
        job.run();
        job.finish(false);
    }
    return events;
}

}  // namespace sebaris::server::simulation
