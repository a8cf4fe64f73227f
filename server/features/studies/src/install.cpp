#include "sebaris/studies/install.hpp"

#include "api/routes.hpp"
#include "sql/hooks.hpp"

namespace sebaris::server::studies {

void install(Registry& registry) {
    install_study_routes(registry);
    install_exercise_routes(registry);
    sql::install_hooks(registry);
}

}  // namespace sebaris::server::studies
