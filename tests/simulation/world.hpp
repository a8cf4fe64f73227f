// A database, the servers that come and go on it, and a club of players.
#pragma once

#include <list>

#include "sebaris/features.hpp"

#include "auditor.hpp"
#include "clubhouse.hpp"
#include "device.hpp"
#include "node.hpp"
#include "tournament_hall.hpp"

namespace sebaris::server::simulation {

class World {
public:
    explicit World(std::uint32_t seed) : timeline(seed) {}
    ~World();

    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Plays about `games` games amid faults, and then lets everything come to rest. Throws
    /// `Violation` at the first step after which a promise is broken.
    void run(std::size_t games);

    Node& node() { return nodes_.back(); }
    bool is_up() const { return !nodes_.back().has_crashed(); }

    /// Players start things, and faults happen.
    bool is_open() const { return stage_ == Stage::open; }
    bool has_ended() const { return stage_ == Stage::ended; }
    bool has_fault(int one_in) { return is_open() && timeline.one_in(one_in); }
    bool is_disk_down() const { return timeline.now() < disk_down_until_; }

    std::string any_name() { return timeline.any_of(logins_).identity.account.name; }

    /// A few of the players are one class, which has no teacher.
    bool is_pupil(PlayerId player) const { return pupils_.contains(player); }

    // For checks made inside the server's own tasks, which would swallow an exception.
    void check(bool holds, const char* promise);
    void check(const std::function<void()>& checks);
    void note_trouble(std::string_view text);

    Timeline timeline;
    CountedSecrets secrets{timeline};
    store::SimulatedDatabase database{all_features().hooks};
    Counts counts;
    Auditor auditor{database, counts};
    std::optional<GameId> latest_invitation;

private:
    enum class Stage : std::uint8_t { gathering, open, closing, ended };

    Task<> gather_players();
    void form_class();
    void run_until(const std::function<bool()>& done, Millis patience, const char* promise);
    void make_trouble();
    void start_server();
    void crash_server();

    Stage stage_ = Stage::gathering;
    std::optional<std::string> violation_;
    Millis disk_down_until_{};
    Millis downtime_{};
    Millis crashed_at_{};

    /// Crashed ones stay, as their tasks have yet to fail.
    std::list<Node> nodes_;
    std::vector<accounts::Login> logins_;
    std::set<PlayerId> pupils_;
    std::list<Device> devices_;
    Clubhouse clubhouse_{*this};
    TournamentHall hall_{*this};
};

}  // namespace sebaris::server::simulation
