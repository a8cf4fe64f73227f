// The parts of studies' texts, in SQL. A write holds their owner.
#pragma once

#include "sebaris/core/identity.hpp"
#include "sebaris/core/refusal.hpp"
#include "sebaris/core/sql/pruning.hpp"

namespace sebaris::server::studies::sql {

/// Which parts an upload has. Parts never change, so two with the same stamp have the same text.
struct Stamp {
    int parts = 0;
    int last_part = 0;
    std::int64_t newest_row = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
};

struct Uploaded {
    std::string text;
    Stamp stamp;
};

struct Part {
    std::string upload;
    int number = 0;
    std::string bytes;
    WallTime added_at;
};

/// For a client's part. A repeat changes nothing. `space` is the bytes that all the server's parts
/// may take.
std::optional<Refusal> receive_part(Connection& db, const Identity& owner, const Part& part,
                                    std::int64_t space);
/// False if there is no room for it.
bool insert_part(Connection& db, PlayerId owner, const Part& part, std::int64_t space);

Stamp stamp_of(Connection& db, PlayerId owner, const std::string& upload);
Uploaded read_upload(Connection& db, PlayerId owner, const std::string& upload);
/// Whether it is the text of a study, or has been dropped.
bool is_closed(Connection& db, PlayerId owner, const std::string& upload);

/// These only mark the text, since deleting a long one at once would hold up every game's moves.
void drop_upload(Connection& db, PlayerId owner, const std::string& upload);
void drop_uploads(Connection& db, PlayerId owner);

bool has_dropped_uploads(Connection& db);
void delete_dropped_part(Connection& db);

void prune_uploads(Connection& db, Pruning& pruning);

}  // namespace sebaris::server::studies::sql
