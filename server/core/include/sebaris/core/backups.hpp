// Backups of an SQLite file, as the features see them.
#pragma once

#include "sebaris/core/refusal.hpp"

namespace sebaris::server {

namespace refusal {

constexpr Refusal use_pg_dump{409, "use_pg_dump",
                              "On PostgreSQL, run: pg_dump --format custom --file FILE URL"};
constexpr Refusal backup_too_large{
    409, "backup_too_large",
    "The database is too large to download. Run: sebaris-server backup FILE"};
constexpr Refusal backup_failed{409, "backup_failed",
                                "No backup was made. The server's log has the cause."};

}  // namespace refusal

class Backups {
public:
    virtual ~Backups() = default;

    virtual bool are_scheduled() const = 0;
    virtual std::optional<WallTime> last_scheduled() const = 0;

    /// The bytes of a checked copy, made now.
    virtual Answer<std::string> make() = 0;
};

}  // namespace sebaris::server
