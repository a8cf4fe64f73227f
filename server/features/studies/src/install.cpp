#include "sebaris/studies/install.hpp"

#include "api/routes.hpp"
#include "pools.hpp"
#include "sql/hooks.hpp"

namespace sebaris::server::studies {

void install(Registry& registry) {
    install_study_routes(registry);
    install_exercise_routes(registry);
    sql::install_hooks(registry);
    registry.pools.push_back(checkers);
}

}  // namespace sebaris::server::studies
