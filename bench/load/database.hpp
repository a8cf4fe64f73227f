// Fills a stopped server's SQLite file directly, far faster than its API could.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace sebaris::load {

/// Keeps no journal, so the file is of no use unless `finish` returns.
class Filling {
public:
    /// Drops the indexes, which are quicker to build afterwards.
    explicit Filling(const std::string& file);

    void run(const std::string& sql);
    /// The first column of every row.
    std::vector<std::string> texts(const std::string& sql);

    /// Runs a statement with these parameters. It is prepared once, and known by its address.
    void insert(const char* sql, std::initializer_list<std::int64_t> numbers);

    /// Gives SQL a function of two integers.
    using Function = std::int64_t (*)(std::int64_t, std::int64_t);
    void define(const char* name, Function function);

    void build_indexes();
    /// Leaves the file on disk as a server would have.
    void finish();

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::vector<std::string> indexes_;
    std::map<const char*, std::shared_ptr<sqlite3_stmt>> statements_;
};

/// `WITH` a table `numbers` whose column `n` counts from `first` to `last`.
std::string with_numbers(int first, int last);

}  // namespace sebaris::load
