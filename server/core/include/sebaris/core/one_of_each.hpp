// Objects that are found by their type, and made when they are first asked for.
#pragma once

#include <concepts>
#include <memory>
#include <vector>

namespace sebaris::server {

template <typename Base>
class OneOfEach {
public:
    OneOfEach() = default;
    OneOfEach(const OneOfEach&) = delete;
    OneOfEach& operator=(const OneOfEach&) = delete;

    /// The newest goes first, since it may refer to those that it asked for when it was made.
    ~OneOfEach() {
        while (!entries_.empty()) {
            entries_.pop_back();
        }
    }

    /// `arguments` go to the constructor, and are ignored once there is a `T`.
    template <std::derived_from<Base> T>
    T& get(auto&... arguments) {
        for (const Entry& entry : entries_) {
            if (entry.type == &type_tag<T>) return static_cast<T&>(*entry.object);
        }

        auto made = std::make_unique<T>(arguments...);
        return static_cast<T&>(*entries_.emplace_back(&type_tag<T>, std::move(made)).object);
    }

    /// `visit` may cause more to be made, and then sees those too.
    void for_each(const auto& visit) {
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            visit(*entries_[index].object);
        }
    }

private:
    /// Its address stands for the type.
    template <typename T>
    static constexpr char type_tag = 0;

    struct Entry {
        Entry(const char* tag, std::unique_ptr<Base> made) : type(tag), object(std::move(made)) {}

        const char* type;
        std::unique_ptr<Base> object;
    };

    std::vector<Entry> entries_;
};

}  // namespace sebaris::server
