// Finds a game's one table on this server. A table lasts while a socket or a task holds it.
#pragma once

#include <unordered_map>

#include "sebaris/app/table.hpp"

namespace sebaris::app {

class Tables {
public:
    explicit Tables(const Context& context) : context_(context) {}

    /// Null if there is no such game. Reads the store only if the table is not yet at `seq`.
    Task<std::shared_ptr<Table>> open(GameId id, domain::Seq seq = 1);

    /// As the store has it now.
    Task<std::shared_ptr<Table>> open_fresh(GameId id);

    void correct_clocks() const;

    std::size_t size() const { return tables_.size(); }

private:
    std::shared_ptr<Table> find_or_add(const GameId& id);

    const Context& context_;
    std::unordered_map<GameId, std::weak_ptr<Table>> tables_;
};

}  // namespace sebaris::app
