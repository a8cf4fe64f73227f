#include "roster.hpp"

#include <utility>

namespace sebaris::net {

void Roster::add(Connection& connection, Entry entry) {
    if (!entry.admitted) ++turned_away_;
    if (!entry.network.empty()) ++by_network_[entry.network];
    entries_.emplace(&connection, std::move(entry));
}

void Roster::remove(Connection& connection) {
    const auto removed = entries_.extract(&connection);
    if (!removed) return;

    const auto& [network, admitted] = removed.mapped();
    if (!admitted) --turned_away_;
    if (!network.empty() && --by_network_[network] == 0) by_network_.erase(network);
    report_if_empty();
}

std::size_t Roster::admitted_from(const std::string& network) const {
    const auto found = by_network_.find(network);
    return found == by_network_.end() ? 0 : found->second;
}

std::vector<Connection*> Roster::connections() const {
    std::vector<Connection*> all;
    all.reserve(entries_.size());
    for (const auto& [connection, entry] : entries_) {
        all.push_back(connection);
    }
    return all;
}

void Roster::when_empty(std::function<void()> callback) {
    when_empty_ = std::move(callback);
    report_if_empty();
}

void Roster::report_if_empty() {
    if (entries_.empty() && when_empty_) std::exchange(when_empty_, nullptr)();
}

}  // namespace sebaris::net
