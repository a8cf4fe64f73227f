// Teachers and members who run clubs, share studies and report each other, amid the faults.
#pragma once

#include <map>
#include <set>
#include <span>

#include "sebaris/accounts/logins.hpp"
#include "sebaris/net/service.hpp"

namespace sebaris::server::simulation {

class World;

class Clubhouse {
public:
    explicit Clubhouse(World& world) : world_(world) {}

    /// Makes teachers of `adults`, who then act every so often while the world is open.
    void open(std::span<const accounts::Login> adults);

    /// Throws `Violation` unless the tables of clubs and reports agree with each other.
    void audit();

private:
    struct Wish {
        std::string method;
        std::string path;
        std::string body;
        /// What it is counted as, if it is granted.
        std::string deed;
    };

    void live();
    void send(const accounts::Login& asker, const Wish& wish);
    void note(const Wish& wish, const net::Response& answer);

    Wish wish_in_club(const std::string& club);
    Wish wish_in_class(const std::string& club, const accounts::Login& teacher);
    Wish wish_about_study(const std::string& club, const accounts::Login& owner);

    /// The id of one in which `member` is, or "0".
    std::string any_club_of(const accounts::Login& member, bool is_class);
    std::string any_adult();

    World& world_;
    std::span<const accounts::Login> adults_;
    /// Login names, by their class's path. Some have since moved or gone.
    std::map<std::string, std::vector<std::string>> pupils_;
    std::set<std::string> acknowledged_reports_;
    /// Each is a study's id and a version. No two saves have the same text.
    std::set<std::pair<std::string, std::int64_t>> acknowledged_saves_;
    int texts_written_ = 0;
};

}  // namespace sebaris::server::simulation
