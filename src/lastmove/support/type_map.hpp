#pragma once

#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <utility>

namespace lastmove {

/// Keeps objects of any type, by their type and a key.
class TypeMap {
 public:
  /// The first call for a key makes the object from the `arguments`.
  template <class T, class... Arguments>
  T& get(const std::string& key, Arguments&&... arguments) {
    std::shared_ptr<void>& object = objects_[typeid(T)][key];
    if (!object) object = std::make_shared<T>(std::forward<Arguments>(arguments)...);
    return *static_cast<T*>(object.get());
  }

 private:
  std::map<std::type_index, std::map<std::string, std::shared_ptr<void>>> objects_;
};

}  // namespace lastmove
