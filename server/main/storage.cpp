#include "storage.hpp"

#include "sebaris/app/local_bus.hpp"
#include "sebaris/store/sqlite.hpp"

namespace sebaris::server {

std::optional<std::string> unless_it_exists(const std::string& database) {
    std::error_code unknown;
    if (store::is_postgres_url(database) || std::filesystem::exists(database, unknown) || unknown)
        return std::nullopt;

    return "There is no database at " + std::filesystem::absolute(database).string() +
           ". Name it with --database, or start the server once to make it.";
}

Result<Storage, store::Failure> open_storage(const std::string& database, net::EventLoop& loop,
                                             store::Schema schema) {
    const auto post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

    if (store::is_postgres_url(database)) {
        auto shared = store::open_postgres(database, post, schema);
        if (!shared) return shared.error();
        return Storage{std::move(shared->bus), std::move(shared->store), shared->place};
    }

    auto store = store::open_sqlite(database, post);
    if (!store) return store.error();
    return Storage{.bus = std::make_unique<app::LocalBus>(),
                   .store = *std::move(store),
                   .place = std::filesystem::absolute(database)};
}

}  // namespace sebaris::server
