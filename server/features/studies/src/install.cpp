#include "sebaris/studies/install.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "sql/hooks.hpp"
#include "sql/uploads.hpp"

namespace sebaris::server::studies {
namespace {

Task<> delete_dropped_texts(Context& context) {
    while (!context.background.is_stopping()) {
        const bool has_work = co_await context.database.read(sql::has_dropped_uploads);
        if (!has_work) break;
        co_await context.database.write(sql::delete_dropped_part);
    }
}

}  // namespace

void install(Registry& registry) {
    install_study_routes(registry);
    install_exercise_routes(registry);
    sql::install_hooks(registry);

    registry.job(std::chrono::seconds(2), delete_dropped_texts);
    registry.pools.push_back(checkers);
}

}  // namespace sebaris::server::studies
