// The host's actions in SQL, and their log.
#pragma once

#include "database.hpp"

namespace sebaris::store {

std::unique_ptr<app::AdminStore> make_admin_store(Database& database);

}  // namespace sebaris::store
