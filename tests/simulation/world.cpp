#include "world.hpp"

#include <algorithm>

namespace sebaris::server::simulation {
namespace {

constexpr std::size_t registered = 8;
constexpr std::size_t guests = 3;
constexpr std::size_t pupils = 3;
constexpr std::size_t teachers = 3;

}  // namespace

World::~World() {
    stage_ = Stage::ended;
    if (is_up()) crash_server();

    // Every task must end before what it points to goes.
    while (timeline.step()) {
    }
}

void World::run(std::size_t games) {
    start_server();
    node().background().start(gather_players());
    run_until([&] { return logins_.size() == registered + guests; }, 1min, "players can register");
    form_class();

    stage_ = Stage::open;
    for (const accounts::Login& login : logins_) {
        devices_.emplace_back(*this, login).live();
        if (timeline.one_in(3)) devices_.emplace_back(*this, login).live();
    }
    clubhouse_.open(std::span(logins_).subspan(pupils, teachers));
    // In the other worlds, games from the lobby keep their share.
    if (timeline.one_in(2)) hall_.open(std::span(logins_).subspan(pupils));
    make_trouble();
    run_until([&] { return auditor.game_count() >= games; }, 1h, "players can find games");

    stage_ = Stage::closing;
    const auto is_at_rest = [&] {
        return is_up() && auditor.are_all_over() && hall_.is_at_rest() &&
               std::ranges::all_of(devices_, &Device::is_up_to_date) &&
               database.ask("SELECT count(*) FROM results WHERE status = 'pending'") == 0;
    };
    run_until(is_at_rest, 5min, "every game ends, every client hears so, and every win is judged");

    run_until([&] { return is_up() && auditor.are_all_over() && auditor.is_all_indexed(); }, 1min,
              "every game is indexed");

    auditor.audit_history(node());
    auditor.audit_explorer();
    clubhouse_.audit();
    counts["pupil's seat"] += static_cast<int>(
        database.ask("SELECT count(*) FROM seats JOIN players ON id = player WHERE pupil = 1"));
    counts["payment"] += static_cast<int>(database.ask("SELECT count(*) FROM ledger"));
    counts["rejection"] += static_cast<int>(database.ask("SELECT count(reason) FROM results"));
}

Task<> World::gather_players() {
    Context& context = node().context();
    while (logins_.size() < registered) {
        const accounts::Credentials credentials{"player" + std::to_string(logins_.size()),
                                                "password"};
        logins_.push_back(
            *co_await accounts::register_account(context, credentials, false, std::nullopt));
    }
    while (logins_.size() < registered + guests) {
        logins_.push_back(*co_await accounts::admit_guest(context));
    }
}

void World::form_class() {
    database.ask("INSERT INTO circles (id, chat) VALUES (1, 1)");
    for (const accounts::Login& login : std::span(logins_).first(pupils)) {
        const PlayerId pupil = login.identity.account.id;
        pupils_.insert(pupil);
        database.ask("UPDATE players SET pupil = 1 WHERE id = " + text_of(pupil));
        database.ask("INSERT INTO circle_members VALUES (1, " + text_of(pupil) + ")");
    }
}

void World::run_until(const std::function<bool()>& done, Millis patience, const char* promise) {
    const Millis deadline = timeline.now() + patience;
    while (!done()) {
        require(timeline.step() && timeline.now() < deadline, promise);
        if (violation_) throw Violation(*violation_);
        if (is_up()) auditor.audit(node(), timeline.now() - downtime_);
    }
}

void World::make_trouble() {
    if (!is_open()) return;

    if (is_up() && timeline.one_in(12)) {
        crash_server();
        ++counts["crash"];
        timeline.after(timeline.up_to(1min), [this] { start_server(); });
    } else if (timeline.one_in(25)) {
        disk_down_until_ = timeline.now() + timeline.up_to(8s);
        ++counts["disk outage"];
    }
    timeline.after(timeline.up_to(2s), [this] { make_trouble(); });
}

void World::start_server() {
    if (has_ended()) return;

    downtime_ += timeline.now() - crashed_at_;
    nodes_.emplace_back(*this).context().start();
}

void World::crash_server() {
    node().crash();
    crashed_at_ = timeline.now();
    for (Device& device : devices_) {
        device.disconnect();
    }
}

void World::check(bool holds, const char* promise) {
    if (!holds && !violation_) violation_ = promise;
}

void World::check(const std::function<void()>& checks) {
    try {
        checks();
    } catch (const Violation& violation) {
        check(false, violation.what());
    }
}

void World::note_trouble(std::string_view text) {
    if (text.find("simulated") == std::string_view::npos && !violation_) violation_ = text;
}

}  // namespace sebaris::server::simulation
