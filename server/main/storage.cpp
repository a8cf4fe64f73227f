#include "storage.hpp"

#include "sebaris/app/local_bus.hpp"
#include "sebaris/store/sqlite.hpp"

namespace sebaris::server {

Result<Storage, store::Failure> open_storage(const std::string& database, net::EventLoop& loop) {
    const auto post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

    auto store = store::open_sqlite(database, post);
    if (!store) return store.error();
    return Storage{.bus = std::make_unique<app::LocalBus>(),
                   .store = *std::move(store),
                   .place = std::filesystem::absolute(database)};
}

}  // namespace sebaris::server
