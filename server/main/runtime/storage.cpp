#include "runtime/storage.hpp"

#include "sebaris/features.hpp"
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
    const Hooks& hooks = all_features().hooks;
    const auto post = [&loop](std::function<void()> task) { loop.post(std::move(task)); };

    if (store::is_postgres_url(database)) {
        auto shared = store::open_postgres(database, hooks, post, schema);
        if (!shared) return shared.error();
        return Storage{std::move(shared->bus), std::move(shared->database), shared->place};
    }

    auto opened = store::open_sqlite(database, hooks, post);
    if (!opened) return opened.error();
    return Storage{.bus = std::make_unique<Bus>(),
                   .database = *std::move(opened),
                   .place = std::filesystem::absolute(database)};
}

}  // namespace sebaris::server
