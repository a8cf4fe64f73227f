// Making, saving, sharing and deleting studies, in SQL. A write holds the study's owner.
#pragma once

#include "sebaris/accounts/sql/command_keys.hpp"

#include "sight.hpp"
#include "uploads.hpp"

namespace sebaris::server::studies::sql {

/// A text that has been read and found fit.
struct Checked {
    protocol::StudyText source;
    /// Of the upload when it was read, if the text is one.
    Stamp stamp;
    std::int64_t bytes = 0;
    std::int64_t nodes = 0;
};

/// What a new study is made of, or what a save changes.
struct Draft {
    std::string id;
    std::optional<std::string> name;
    std::optional<Checked> text;
    /// The key of this save.
    std::string save;

    // The quotas in force.
    int most_studies = 0;
    int most_bytes = 0;
    std::int64_t space = 0;
};

using Saved = Result<KeptStudy, Refusal>;

/// It is private.
Saved add_study(Connection& db, const Visit& visit, const Draft& draft,
                const std::optional<accounts::sql::CommandKey>& key);

/// Refuses unless `version` is the study's, or the study is already as the draft would make it.
Saved save_study(Connection& db, const Visit& visit, const Draft& draft, std::int64_t version);

/// Besides its owner, a moderator or an owner of its club may make a study private.
std::optional<Refusal> share_study(Connection& db, const Visit& visit, const std::string& id,
                                   const protocol::Sharing& sharing);

/// Refuses if a `version` is given and is not the study's.
std::optional<Refusal> delete_study(Connection& db, const Visit& visit, const std::string& id,
                                    std::optional<int> version);

}  // namespace sebaris::server::studies::sql
