#pragma once

#include "core/io/output_policy.h"
#include "ui/document/worker.h"
#include "ui/widgets/window_services.h"

#include <QTimer>

#include <expected>

namespace segscope {

/// Asks whether to replace `files`, once the current job has ended, and calls `retry` if the user agrees.
inline void offerOverwrite(QWidget* parent, const Paths& files, const std::function<void()>& retry)
{
    QTimer::singleShot(0, parent, [=] {
        if (confirmOverwrite(parent, files))
            retry();
    });
}

/// Like `makeJob`, for a `compute(policy, context)` that writes into a directory. An OverwriteError leads to
/// `offerOverwrite`, whose `retry` should enqueue the job again with `overwrite` true.
template <class Compute, class OnCompleted>
Job makeOutputJob(QWidget* parent, bool overwrite, Compute compute, OnCompleted onCompleted,
                  std::function<void()> retry)
{
    using Result = std::expected<std::invoke_result_t<Compute, OutputPolicy&, const RunContext&>, Paths>;
    return makeJob(
        [=](const RunContext& context) -> Result {
            OutputPolicy policy;
            policy.overwrite = overwrite;
            try {
                return compute(policy, context);
            } catch (const OverwriteError& conflict) {
                return std::unexpected(conflict.files);
            }
        },
        [=](Result result) {
            result ? onCompleted(std::move(*result)) : offerOverwrite(parent, result.error(), retry);
        });
}

}  // namespace segscope
