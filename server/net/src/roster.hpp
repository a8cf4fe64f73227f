// A server's open connections, counted in all and by network.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace sebaris::net {

class Connection;

class Roster {
public:
    struct Entry {
        /// Empty for a trusted proxy, whose connections are many clients'.
        std::string network;
        /// False for one that stays only to hear that there is no room.
        bool admitted = true;
    };

    void add(Connection& connection, Entry entry);
    /// Does nothing for one that is not listed.
    void remove(Connection& connection);

    std::size_t admitted() const { return entries_.size() - turned_away_; }
    std::size_t turned_away() const { return turned_away_; }
    std::size_t admitted_from(const std::string& network) const;
    std::vector<Connection*> connections() const;

    /// Calls `callback` once, as soon as none is listed.
    void when_empty(std::function<void()> callback);

private:
    void report_if_empty();

    std::unordered_map<Connection*, Entry> entries_;
    std::unordered_map<std::string, std::size_t> by_network_;
    std::size_t turned_away_ = 0;
    std::function<void()> when_empty_;
};

}  // namespace sebaris::net
