#include "app/arguments/standard_output.h"
#include "app/cli/command.h"
#include "core/base/heap.h"

#include <QThread>

int main(int argumentCount, char** argumentValues)
{
    segscope::configureHeap();
    segscope::ignoreWriteSignals();
    // Qt takes the first thread that uses it for the main thread, which the figure renderer needs to be this one.
    QThread::currentThread();
    return segscope::finishStandardOutput(segscope::runCommandLine(argumentCount, argumentValues));
}
