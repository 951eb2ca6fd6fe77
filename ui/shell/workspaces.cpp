#include "ui/shell/workspaces.h"

#include "ui/workspaces/depth/depth_workspace.h"
#include "ui/workspaces/filter/filter_workspace.h"
#include "ui/workspaces/learn/learn_workspace.h"
#include "ui/workspaces/lessons/lessons_workspace.h"
#include "ui/workspaces/rank/rank_workspace.h"
#include "ui/workspaces/sample/sample_workspace.h"
#include "ui/workspaces/segment/segment_workspace.h"

#include <QCoreApplication>

namespace segscope {
namespace {

struct Workspaces {
    Q_DECLARE_TR_FUNCTIONS(Workspaces)
};

template <class Implementation>
Workspace* createWorkspace(WorkspaceContext& context)
{
    return new Implementation(context);
}

}  // namespace

std::vector<WorkspaceEntry> getWorkspaceEntries()
{
    std::vector<WorkspaceEntry> entries;
    entries.push_back({"segment", Workspaces::tr("Segment"), createWorkspace<SegmentWorkspace>});
    entries.push_back({"sample", Workspaces::tr("Sample"), createWorkspace<SampleWorkspace>});
    entries.push_back({"rank", Workspaces::tr("Rank"), createWorkspace<RankWorkspace>});
    entries.push_back({"lessons", Workspaces::tr("Lessons"), createWorkspace<LessonsWorkspace>, false});
    entries.push_back({"learn", Workspaces::tr("Learn"), createWorkspace<LearnWorkspace>});

    entries.push_back({"depth", Workspaces::tr("Stereo Depth"), createWorkspace<DepthWorkspace>, true, "segment"});
    entries.push_back({"filter", Workspaces::tr("Filter"), createWorkspace<FilterWorkspace>, true, "segment"});
    return entries;
}

}  // namespace segscope
