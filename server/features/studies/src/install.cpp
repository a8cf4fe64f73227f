#include "sebaris/studies/install.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "space.hpp"
#include "sql/hooks.hpp"

namespace sebaris::server::studies {

void install(Registry& registry) {
    install_study_routes(registry);
    install_exercise_routes(registry);
    sql::install_hooks(registry);

    registry.job(std::chrono::seconds(2),
                 [](Context& context) { return context.service<Space>().sweep(); });
    registry.pools.push_back(checkers);
}

}  // namespace sebaris::server::studies
