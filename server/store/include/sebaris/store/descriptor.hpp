// An open file or socket, which is closed with this.
#pragma once

#include <utility>

#include <unistd.h>

namespace sebaris::server::store {

class Descriptor {
public:
    /// Negative for none.
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&&) = delete;

    ~Descriptor() {
        if (number_ >= 0) ::close(number_);
    }

    int number() const { return number_; }

private:
    int number_;
};

}  // namespace sebaris::server::store
