#include "sebaris/site/bundle.hpp"

namespace sebaris::site {

const Bundle& embedded_bundle() {
    static constexpr Bundle none;
    return none;
}

}  // namespace sebaris::site
