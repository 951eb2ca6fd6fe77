#pragma once

#include "core/image/hierarchy.h"
#include "ui/panels/workspace.h"
#include "ui/widgets/section.h"

namespace segscope {

class ParameterSlider;

/// Adds candidates: baselines, label files, and a hierarchy cut at a slider's threshold.
class CandidateControls : public Section {
    Q_OBJECT

public:
    /// Adds its actions to `menu`.
    CandidateControls(WorkspaceContext& context, QMenu& menu);

private:
    void addFiles();
    void cutHierarchyAt(double threshold);

    WorkspaceContext& context_;
    ParameterSlider* threshold_;
    std::shared_ptr<const Hierarchy> hierarchy_;
    std::string hierarchyName_;
    std::weak_ptr<const Image> hierarchyImage_;
};

}  // namespace segscope
