#include "model/common/per_thread.h"

#include <pthread.h>

#include <vector>

namespace tilewright {

void keepUntilThreadEnds(std::shared_ptr<void> object) {
    using Kept = std::vector<std::shared_ptr<void>>;
    static const pthread_key_t key = [] {
        pthread_key_t made{};
        pthread_key_create(&made, [](void* kept) { delete static_cast<Kept*>(kept); });
        return made;
    }();
    auto* kept = static_cast<Kept*>(pthread_getspecific(key));
    if (kept == nullptr) {
        kept = new Kept;
        pthread_setspecific(key, kept);
    }
    kept->push_back(std::move(object));
}

} // namespace tilewright
