#include "sebaris/app/tables.hpp"

#include <limits>

namespace sebaris::app {

std::shared_ptr<Table> Tables::find_or_add(const GameId& id) {
    std::weak_ptr<Table>& entry = tables_[id];
    if (auto table = entry.lock()) return table;

    const auto forget = [this](Table* table) {
        tables_.erase(table->id());
        delete table;
    };
    std::shared_ptr<Table> table(new Table(context_, id), forget);
    entry = table;
    return table;
}

Task<std::shared_ptr<Table>> Tables::open(GameId id, domain::Seq seq) {
    auto table = find_or_add(id);
    if (table->match().seq < seq) co_await table->refresh();

    if (!table->exists()) table.reset();
    co_return table;
}

Task<std::shared_ptr<Table>> Tables::open_fresh(GameId id) {
    return open(std::move(id), std::numeric_limits<domain::Seq>::max());
}

void Tables::correct_clocks() const {
    for (const auto& [id, entry] : tables_) {
        if (const auto table = entry.lock()) table->correct_clocks();
    }
}

}  // namespace sebaris::app
