#pragma once

namespace segscope {

/// Makes the C allocator retain freed buffers of up to 32 MB, which avoids page faults in repeated runs. The setting is
/// process-wide, so call it once from `main`.
void configureHeap();

/// Call after each image of a batch. Retained results fragment the heap, so this periodically returns free memory to
/// the system.
void limitHeapGrowth();

}  // namespace segscope
