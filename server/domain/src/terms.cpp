#include "sebaris/domain/terms.hpp"

namespace sebaris::domain {

bool is_valid(TimeControl control) {
    using namespace std::chrono_literals;
    return control.initial >= 15s && control.initial <= 3h && control.increment >= 0s &&
           control.increment <= 3min;
}

}  // namespace sebaris::domain
