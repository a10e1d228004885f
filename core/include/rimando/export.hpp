#pragma once

/// Marks types whose vtables and type information must be shared by the core and its plugins.
#define RIMANDO_API __attribute__((visibility("default")))
