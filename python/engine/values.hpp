#pragma once

#include <pybind11/pybind11.h>

namespace lastmove::python {

/// Adds `Form`, the canonical form inside a `lastmove.Value`, and the functions that make one.
void define_values(pybind11::module_& module);

}  // namespace lastmove::python
