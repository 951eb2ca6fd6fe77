<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Boundaries</name>
    <message>
        <source>matched</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>spurious</source>
        <translation>多余</translation>
    </message>
</context>
<context>
    <name>ChosenMetrics</name>
    <message>
        <source>Choose Metrics</source>
        <translation>选择指标</translation>
    </message>
</context>
<context>
    <name>EvaluationDialog</name>
    <message>
        <source>Paired with the results by name</source>
        <translation>按名称与结果配对</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Baseline for NPRI</source>
        <translation>NPRI 的基线</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>%p%, %1 s left</source>
        <translation>%p%，还剩 %1 秒</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p%</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1。%2 %3</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>已保存到 %1。</translation>
    </message>
    <message>
        <source>Evaluate Directories</source>
        <translation>评估文件夹</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>For tables, plot and resume state</source>
        <translation>用于表格、图表和断点续算</translation>
    </message>
    <message>
        <source>Optional: other ground truths</source>
        <translation>可选：其他真值</translation>
    </message>
    <message>
        <source>Add a directory…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Choose a Directory of Results</source>
        <translation>选择结果文件夹</translation>
    </message>
    <message>
        <source>One directory per method: label maps, edge images, segs or ucm2 files.</source>
        <translation>每种方法一个文件夹：标签图、边缘图、segs 或 ucm2 文件。</translation>
    </message>
    <message>
        <source>Choose a directory: %1</source>
        <translation>选择文件夹：%1</translation>
    </message>
    <message>
        <source>Cancelled. Evaluate again to resume.</source>
        <translation>已取消。再次评估即可从中断处继续。</translation>
    </message>
    <message>
        <source>Choose the results, ground-truth and output directories first.</source>
        <translation>请先选择结果、真值和输出文件夹。</translation>
    </message>
    <message>
        <source>Saved in %1; left_out.txt lists the skipped files.</source>
        <translation>已保存到 %1，其中的 left_out.txt 列出了每个被略过的文件。</translation>
    </message>
</context>
<context>
    <name>FigureExport</name>
    <message>
        <source>Export Figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>已复制图</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>导出图…</translation>
    </message>
    <message>
        <source>PNG image (*.png);;SVG drawing (*.svg);;PDF document (*.pdf)</source>
        <translation>PNG 图片 (*.png);;SVG 矢量图 (*.svg);;PDF 文档 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>OverwriteDialog</name>
    <message>
        <source>Replace Files</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>segscope did not write these files, or they were modified since. Replacing them cannot be undone.

%1</source>
        <translation>这些文件不是 segscope 写入的，或写入后已被修改。替换后无法撤销。

%1</translation>
    </message>
    <message>
        <source>%1 already exists. Replacing it cannot be undone.</source>
        <translation>%1 已存在。替换后无法撤销。</translation>
    </message>
</context>
<context>
    <name>Pinning</name>
    <message>
        <source>Pin Result</source>
        <translation>固定结果</translation>
    </message>
</context>
<context>
    <name>Previewer</name>
    <message>
        <source>: %1 classes.</source>
        <translation>：%1 个类别。</translation>
    </message>
    <message>
        <source>: %1 maps.</source>
        <translation>：%1 张图。</translation>
    </message>
    <message>
        <source>: %1 labels.</source>
        <translation>：%1 个标签。</translation>
    </message>
    <message>
        <source>: one label.</source>
        <translation>：1 个标签。</translation>
    </message>
    <message>
        <source>The layout of this file is ambiguous. Choose an option below.</source>
        <translation>此文件的布局不明确。请在下方选择一个选项。</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>%1 is missing.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved.</source>
        <translation>%1 在项目保存之后已被更改。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>Project Input</source>
        <translation>项目的输入文件</translation>
    </message>
    <message>
        <source>Continue Without It</source>
        <translation>不用它并继续</translation>
    </message>
    <message>
        <source>Use the Modified File</source>
        <translation>使用已修改的文件</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory for this. Use a smaller image or fewer labels.</source>
        <translation>内存不足。请使用更小的图像或更少的标签。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>its header has no %1</source>
        <translation>文件头缺少 %1</translation>
    </message>
    <message>
        <source>palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>a raster has the wrong type or shape</source>
        <translation>某个栅格的类型或形状有误</translation>
    </message>
    <message>
        <source>--%1 takes eight digits from 0 to 3, such as %2.</source>
        <translation>--%1 需要八个 0 到 3 的数字，例如 %2。</translation>
    </message>
    <message>
        <source>--order takes the candidates&apos; letters from best to worst, such as CABED.</source>
        <translation>--order 需要按从好到差排列的候选字母，例如 CABED。</translation>
    </message>
    <message>
        <source>a field has no name</source>
        <translation>某个字段没有名称</translation>
    </message>
    <message>
        <source>unterminated quoted field</source>
        <translation>带引号的字段未闭合</translation>
    </message>
    <message>
        <source>a raster contains non-finite values or labels below −1</source>
        <translation>栅格含有非有限值或小于 −1 的标签</translation>
    </message>
    <message>
        <source>NPRI requires a baseline: the ground truths of a set of other images.</source>
        <translation>NPRI 需要基线：一组其他图像的真值。</translation>
    </message>
    <message>
        <source>The embedded inputs cannot be extracted: %1.</source>
        <translation>无法解压内嵌的输入：%1。</translation>
    </message>
    <message>
        <source>pydensecrf does not support learned features; set --feature-weight to 0.</source>
        <translation>pydensecrf 不支持学得特征；请将 --feature-weight 设为 0。</translation>
    </message>
    <message>
        <source>The column “%1” is empty.</source>
        <translation>“%1”列为空。</translation>
    </message>
    <message>
        <source>The column “%2 %3” must hold a number; got “%1”.</source>
        <translation>“%2 %3”列必须是数字；实际为“%1”。</translation>
    </message>
    <message>
        <source>%1 must hold exactly 1 label map; it holds %2.</source>
        <translation>%1 必须恰好包含 1 幅标签图；实际有 %2 幅。</translation>
    </message>
</context>
<context>
    <name>Workspaces</name>
    <message>
        <source>Segment</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Stereo Depth</source>
        <translation>立体深度</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
</context>
<context>
    <name>segscope::AxisPicker</name>
    <message>
        <source>%1: from</source>
        <translation>%1：从</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1：到</translation>
    </message>
</context>
<context>
    <name>segscope::Banner</name>
    <message>
        <source>Dismiss the message</source>
        <translation>关闭消息</translation>
    </message>
</context>
<context>
    <name>segscope::Brush</name>
    <message>
        <source>Clear Strokes</source>
        <translation>清除笔画</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>涂画</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>绘制方框</translation>
    </message>
</context>
<context>
    <name>segscope::BrushBar</name>
    <message>
        <source>S&amp;trokes</source>
        <translation>笔画(&amp;T)</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>擦除笔画</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Drag a box around an object: everything outside is label 0</source>
        <translation>拖出方框围住物体：框外全部为标签 0</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Paint With Label</source>
        <translation>用此标签涂画</translation>
    </message>
    <message>
        <source>Clear Strokes</source>
        <translation>清除笔画</translation>
    </message>
    <message>
        <source>Label to paint</source>
        <translation>要涂画的标签</translation>
    </message>
    <message>
        <source>The label to paint (0 to 9)</source>
        <translation>要涂画的标签（0 到 9）</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>The width of the brush ([ and ])</source>
        <translation>画笔的宽度（[ 和 ]）</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>Paint strokes that fix the label of their pixels</source>
        <translation>绘制笔画以固定其像素的标签</translation>
    </message>
    <message>
        <source>Deselect Tool</source>
        <translation>取消选择工具</translation>
    </message>
</context>
<context>
    <name>segscope::CandidateControls</name>
    <message>
        <source>Candidates</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Add &amp;Candidates…</source>
        <translation>添加候选(&amp;C)…</translation>
    </message>
    <message>
        <source>Add files or a ucm2…</source>
        <translation>添加文件或 ucm2…</translation>
    </message>
    <message>
        <source>Label maps, saved samples, segs or a ucm2 hierarchy. Pinned results are candidates already.</source>
        <translation>标签图、已保存的样本、segs 或 ucm2 层次结构。已固定的结果本身就是候选。</translation>
    </message>
    <message>
        <source>Add Candidates</source>
        <translation>添加候选</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Reading candidates</source>
        <translation>正在读取候选</translation>
    </message>
    <message>
        <source>Cut the Hierarchy</source>
        <translation>切分层次结构</translation>
    </message>
</context>
<context>
    <name>segscope::ClassEditor</name>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Load Names…</source>
        <translation>载入名称…</translation>
    </message>
    <message>
        <source>From a text file with one name on each line, starting with class 0</source>
        <translation>从文本文件载入，每行一个名称，从类别 0 开始</translation>
    </message>
    <message>
        <source>Click a colour to change it, or type a name.</source>
        <translation>单击颜色即可更改，或输入名称。</translation>
    </message>
    <message>
        <source>Name Class</source>
        <translation>命名类别</translation>
    </message>
    <message>
        <source>Recolour Class</source>
        <translation>更改类别颜色</translation>
    </message>
    <message>
        <source>Load Class Names</source>
        <translation>载入类别名称</translation>
    </message>
    <message>
        <source>Text (*.txt *.names);;All files (*)</source>
        <translation>文本 (*.txt *.names);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Name Classes</source>
        <translation>命名类别</translation>
    </message>
</context>
<context>
    <name>segscope::ConvergenceCard</name>
    <message>
        <source>No samples yet</source>
        <translation>还没有样本</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>预热中</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 个样本</translation>
    </message>
</context>
<context>
    <name>segscope::DepthWorkspace</name>
    <message>
        <source>Left view</source>
        <translation>左视图</translation>
    </message>
    <message>
        <source>brighter is nearer</source>
        <translation>越亮越近</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Choose &amp;Right View…</source>
        <translation>选择右视图(&amp;R)…</translation>
    </message>
    <message>
        <source>Choose Right View</source>
        <translation>选择右视图</translation>
    </message>
    <message>
        <source>E&amp;xport Disparities…</source>
        <translation>导出视差(&amp;X)…</translation>
    </message>
    <message>
        <source>Export Disparities</source>
        <translation>导出视差</translation>
    </message>
    <message>
        <source>NumPy array, in pixels (*.npy);;16-bit PNG, 256 × pixels (*.png)</source>
        <translation>NumPy 数组，单位为像素 (*.npy);;16 位 PNG，256 × 像素 (*.png)</translation>
    </message>
    <message>
        <source>with %1 on the right</source>
        <translation>右视图为 %1</translation>
    </message>
    <message>
        <source>Matching the views…</source>
        <translation>正在匹配视图…</translation>
    </message>
    <message>
        <source>Choose the right view of this rectified stereo pair, or drop both views on the window.</source>
        <translation>请选择此已校正立体图像对的右视图，或把两个视图一起拖入窗口。</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Disparity, px</source>
        <translation>视差（像素）</translation>
    </message>
    <message>
        <source>%1 disparities, %L2 ms</source>
        <translation>%1 个视差，%L2 毫秒</translation>
    </message>
    <message>
        <source>stored value ÷ %L1</source>
        <translation>存储值 ÷ %L1</translation>
    </message>
    <message>
        <source>disparity %L1 px</source>
        <translation>视差 %L1 像素</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Choose Ground-&amp;Truth Disparities…</source>
        <translation>选择真实视差(&amp;T)…</translation>
    </message>
    <message>
        <source>Choose Ground-Truth Disparities</source>
        <translation>选择真实视差</translation>
    </message>
    <message>
        <source>Absolute error, px</source>
        <translation>绝对误差，px</translation>
    </message>
    <message>
        <source>The ground truth has no valid pixel.</source>
        <translation>真值中没有已知的像素。</translation>
    </message>
    <message>
        <source>%L1% of pixels with error &gt; 1 px
Mean error %L2 px</source>
        <translation>%L1% 的像素误差 &gt; 1 px
平均误差 %L2 px</translation>
    </message>
    <message>
        <source>There are no disparities yet.</source>
        <translation>尚无视差。</translation>
    </message>
    <message>
        <source>%1, ground truth %L2</source>
        <translation>%1，真值 %L2</translation>
    </message>
</context>
<context>
    <name>segscope::DiagnosticsPanel</name>
    <message>
        <source>R-hat</source>
        <translation>R-hat</translation>
    </message>
    <message>
        <source>Effective samples</source>
        <translation>有效样本量</translation>
    </message>
    <message>
        <source>Trace of the energy</source>
        <translation>能量的轨迹</translation>
    </message>
    <message>
        <source>Trace of the regions&apos; areas</source>
        <translation>区域面积的轨迹</translation>
    </message>
    <message>
        <source>%L1  (needs &lt; %L2)</source>
        <translation>%L1（需 &lt; %L2）</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>The potential scale reduction factor, which compares between-chain and within-chain variance; the maximum over the traces.</source>
        <translation>潜在尺度缩减因子，比较链间与链内方差；取各轨迹的最大值。</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>接受率</translation>
    </message>
    <message>
        <source>The accepted fraction of boundary proposals, replica swaps, or pixel updates, depending on the sampler.</source>
        <translation>边界提议、副本交换或像素更新的接受比例，取决于采样器。</translation>
    </message>
    <message>
        <source>The bulk and the tail effective sample size (ESS), and the required value; the minimum over the traces. With two stages, these are the traces of the regions, which have several values for each sample.</source>
        <translation>主体和尾部的有效样本量（ESS）及所需的值；取各轨迹中的最小值。两阶段时为区域的轨迹，每个样本对应多个值。</translation>
    </message>
    <message>
        <source>%L1 / %L2  (≥ %L3)</source>
        <translation>%L1 / %L2（≥ %L3）</translation>
    </message>
</context>
<context>
    <name>segscope::EvaluationView</name>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Images, worst first</source>
        <translation>图像（最差的在前）</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Boundary pixels</source>
        <translation>边界像素</translation>
    </message>
    <message>
        <source> %1. %2</source>
        <translation> %1。%2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Summary scores</source>
        <translation>汇总得分</translation>
    </message>
    <message>
        <source>Choose the directories on the left, and press Evaluate.</source>
        <translation>请在左侧选择文件夹，然后单击“评估”。</translation>
    </message>
    <message>
        <source>First ground truth</source>
        <translation>第一个真值</translation>
    </message>
</context>
<context>
    <name>segscope::ExplanationPage</name>
    <message>
        <source>× mean</source>
        <translation>× 平均值</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Ground truth to compare with</source>
        <translation>用于比较的真值</translation>
    </message>
    <message>
        <source>Score for each ground truth</source>
        <translation>各真值下的得分</translation>
    </message>
    <message>
        <source>Contingency table</source>
        <translation>列联表</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Contingency table (rows: candidate) with</source>
        <translation>列联表（行：候选），对比</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Boundary pixels</source>
        <translation>边界像素</translation>
    </message>
    <message>
        <source>%L1 matched, %L2 missed, %L3 spurious</source>
        <translation>匹配 %L1，遗漏 %L2，多余 %L3</translation>
    </message>
    <message>
        <source>Error contribution per pixel</source>
        <translation>各像素的误差贡献</translation>
    </message>
    <message>
        <source>This score has no per-pixel decomposition.</source>
        <translation>此得分无法追溯到单个像素。</translation>
    </message>
    <message>
        <source>This metric uses all ground truths jointly.</source>
        <translation>它综合考虑所有真值。</translation>
    </message>
</context>
<context>
    <name>segscope::FileCommands</name>
    <message>
        <source>Images, arrays, annotations and projects (%1);;All files (*)</source>
        <translation>图像、数组、标注和项目 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save with &amp;Inputs…</source>
        <translation>连同输入一起保存(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>载入设置(&amp;L)…</translation>
    </message>
    <message>
        <source>Save Se&amp;ttings…</source>
        <translation>保存设置(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>上一幅图像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>下一幅图像(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>Class &amp;Names and Colours…</source>
        <translation>类别名称和颜色(&amp;N)…</translation>
    </message>
    <message>
        <source>Open an image first.</source>
        <translation>请先打开图像。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>载入设置</translation>
    </message>
    <message>
        <source>Settings (*.json *.segscope)</source>
        <translation>设置 (*.json *.segscope)</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>保存设置</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>设置 (*.json)</translation>
    </message>
    <message>
        <source>Open &amp;Directory…</source>
        <translation>打开文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Open Directory</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open a directory first.</source>
        <translation>请先打开文件夹。</translation>
    </message>
</context>
<context>
    <name>segscope::FilterWorkspace</name>
    <message>
        <source>P&amp;in Result</source>
        <translation>固定结果(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xport Filtered…</source>
        <translation>导出滤波结果(&amp;X)…</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>滤波前</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>滤波后</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在滤波…</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Wait for the result.</source>
        <translation>请等待结果。</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 毫秒</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>还没有结果。</translation>
    </message>
    <message>
        <source>Export Filtered</source>
        <translation>导出滤波结果</translation>
    </message>
    <message>
        <source>PNG image (*.png);;NumPy array (*.npy)</source>
        <translation>PNG 图像 (*.png);;NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Probabilities (*.npy);;Labels (*.png)</source>
        <translation>概率 (*.npy);;标签 (*.png)</translation>
    </message>
    <message>
        <source>most probable class</source>
        <translation>最可能的类别</translation>
    </message>
    <message>
        <source>Pinning requires filtered class probabilities.</source>
        <translation>只有滤波后的类别概率才能得到可固定的标签。</translation>
    </message>
</context>
<context>
    <name>segscope::Formula</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>segscope::GroundTruthPage</name>
    <message>
        <source>Ground truth to edit</source>
        <translation>要编辑的真值</translation>
    </message>
    <message>
        <source>Split Ground Truth into Com&amp;ponents</source>
        <translation>将真值拆分为连通分量(&amp;P)</translation>
    </message>
    <message>
        <source>Split Ground Truth into Components</source>
        <translation>将真值拆分为连通分量</translation>
    </message>
    <message>
        <source>Save Ground Truth &amp;As…</source>
        <translation>真值另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Split into components</source>
        <translation>拆分为连通分量</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Assign a separate label to each connected component.</source>
        <translation>为区域的每个连通块分配单独的标签。</translation>
    </message>
    <message>
        <source>Write this ground truth to a new file. The project stores your edits either way.</source>
        <translation>将此真值写入新文件。无论是否写入，项目都会保留你的修改。</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Ground-truth disagreement</source>
        <translation>真值有分歧之处</translation>
    </message>
    <message>
        <source>Suggested merges</source>
        <translation>建议的合并</translation>
    </message>
    <message>
        <source>Suggested merges: hover to highlight, click to merge</source>
        <translation>建议的合并：悬停以突出显示，点击以合并</translation>
    </message>
    <message>
        <source>Add a ground truth first.</source>
        <translation>请先添加真值。</translation>
    </message>
    <message>
        <source>Regions %1 and %2 differ by %L3 in Lab colour</source>
        <translation>区域 %1 与 %2 的 Lab 色差为 %L3</translation>
    </message>
    <message>
        <source>This requires at least 2 enabled ground truths.</source>
        <translation>需要勾选两个真值。</translation>
    </message>
    <message>
        <source>Disputed pairs</source>
        <translation>有争议的像素对</translation>
    </message>
    <message>
        <source>Click two regions to merge them. The ground-truth file is not modified.</source>
        <translation>依次单击两个区域即可合并。真值文件不会被改动。</translation>
    </message>
    <message>
        <source>Click the region to merge into region %1, or the same region to deselect it.</source>
        <translation>现在单击要并入区域 %1 的区域，或再次单击同一区域以取消。</translation>
    </message>
    <message>
        <source>Merge Regions</source>
        <translation>合并区域</translation>
    </message>
    <message>
        <source>Every region is already connected.</source>
        <translation>每个区域都已是一整块。</translation>
    </message>
    <message>
        <source>Save Ground Truth As</source>
        <translation>真值另存为</translation>
    </message>
    <message>
        <source>%1-edited</source>
        <translation>%1-已编辑</translation>
    </message>
    <message>
        <source>Label map (*.png);;TIFF (*.tif);;NumPy array (*.npy)</source>
        <translation>标签图 (*.png);;TIFF (*.tif);;NumPy 数组 (*.npy)</translation>
    </message>
</context>
<context>
    <name>segscope::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%3 时 %1 为 %2</translation>
    </message>
    <message>
        <source>★ Best: %1</source>
        <translation>★ 最佳：%1</translation>
    </message>
    <message>
        <source>× worse than the input (%1)</source>
        <translation>× 劣于输入（%1）</translation>
    </message>
    <message>
        <source>Click Sweep to plot the score over two parameters.</source>
        <translation>点击“扫描”以绘制得分随两个参数的变化。</translation>
    </message>
</context>
<context>
    <name>segscope::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>These roles and options were detected. Click a button to override one.</source>
        <translation>已检测到以下角色和选项。点击按钮可更改。</translation>
    </message>
    <message>
        <source>No file has the role Image. Assign it to one, or drop an image together with these files.</source>
        <translation>没有文件的角色是“图像”。请指定一个，或将图像与这些文件一起拖入。</translation>
    </message>
    <message>
        <source>To continue, correct or skip the marked files.</source>
        <translation>要继续，请更正被标出的文件或将其略过。</translation>
    </message>
    <message>
        <source>%L1 images, paired by name: %L2 with an input, %L3 with a ground truth, %L4 with a result.</source>
        <translation>%L1 幅图像，已按名称配对：%L2 幅有输入，%L3 幅有真值，%L4 幅有结果。</translation>
    </message>
</context>
<context>
    <name>segscope::ImportRow</name>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Classes first</source>
        <translation>类别轴在前</translation>
    </message>
    <message>
        <source>Classes last</source>
        <translation>类别轴在后</translation>
    </message>
    <message>
        <source>%1: %2 files such as %3</source>
        <translation>%1：%2 个文件，如 %3</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Rough labels</source>
        <translation>粗略标签</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Right view</source>
        <translation>右视图</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Plane </source>
        <translation>平面 </translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Ignore nothing</source>
        <translation>不忽略</translation>
    </message>
    <message>
        <source>Ignore 255</source>
        <translation>忽略 255</translation>
    </message>
    <message>
        <source>Ignore 0</source>
        <translation>忽略 0</translation>
    </message>
    <message>
        <source>Another value to ignore</source>
        <translation>要忽略的其他值</translation>
    </message>
    <message>
        <source>Ignore </source>
        <translation>忽略 </translation>
    </message>
    <message>
        <source>Another value</source>
        <translation>其他值</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道轴</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>图序号轴</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1在前</translation>
    </message>
    <message>
        <source>%1 last</source>
        <translation>%1在后</translation>
    </message>
    <message>
        <source>Choose one of %1 planes</source>
        <translation>从 %1 个平面中选择一个</translation>
    </message>
    <message>
        <source>All %1 planes</source>
        <translation>全部 %1 个平面</translation>
    </message>
    <message>
        <source>Choose an array</source>
        <translation>选择数组</translation>
    </message>
    <message>
        <source>Arrays: automatic</source>
        <translation>数组：自动</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>segscope::LearnWorkspace</name>
    <message>
        <source>What to learn</source>
        <translation>学习什么</translation>
    </message>
    <message>
        <source>The metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The samplers&apos; energy</source>
        <translation>采样器的能量</translation>
    </message>
    <message>
        <source>The CRF</source>
        <translation>CRF</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
</context>
<context>
    <name>segscope::LessonPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Export Data…</source>
        <translation>导出数据…</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>segscope::LessonsWorkspace</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>%1.  %2</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Lesson</source>
        <translation>上一课(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>下一课(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Reset Lesson</source>
        <translation>重置本课(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;Lesson…</source>
        <translation>导出本课(&amp;L)…</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>导出数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Present (F11)</source>
        <translation>演示（F11）</translation>
    </message>
    <message>
        <source>Export the lesson…</source>
        <translation>导出本课…</translation>
    </message>
    <message>
        <source>Export its data…</source>
        <translation>导出其数据…</translation>
    </message>
    <message>
        <source>Full screen, in large type. The arrow keys change lessons, and Esc comes back.</source>
        <translation>全屏、大字号显示。方向键切换课程，Esc 返回。</translation>
    </message>
    <message>
        <source>This screen as SVG, PDF or PNG.</source>
        <translation>将此画面保存为 SVG、PDF 或 PNG。</translation>
    </message>
    <message>
        <source>The numbers behind every figure, as CSV.</source>
        <translation>将每张图背后的数据保存为 CSV。</translation>
    </message>
    <message>
        <source>Left and Right change lessons; Up and Down move the slider last touched. Right-click a figure to copy or export it alone.</source>
        <translation>左右键切换课程；上下键调节最近用过的滑块。右键单击某张图可单独复制或导出。</translation>
    </message>
</context>
<context>
    <name>segscope::MainWindow</name>
    <message>
        <source>Workspaces</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Click a pane or a plot first.</source>
        <translation>请先单击一个窗格或图表。</translation>
    </message>
    <message>
        <source>&amp;Copy Pane or Plot</source>
        <translation>复制窗格或图表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export Pane or Plot…</source>
        <translation>导出窗格或图表(&amp;E)…</translation>
    </message>
    <message>
        <source>Cancel the Running &amp;Job</source>
        <translation>取消正在运行的任务(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About segscope</source>
        <translation>关于 segscope(&amp;A)</translation>
    </message>
    <message>
        <source>
%1. %2</source>
        <translation>
%1。%2</translation>
    </message>
    <message>
        <source>About segscope</source>
        <translation>关于 segscope</translation>
    </message>
    <message>
        <source>segscope %1
Segmentation, posterior samples and metrics, live.
</source>
        <translation>segscope %1
实时的图像分割、后验采样与评价指标。
</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;%1</source>
        <translation>%1(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Project Panel</source>
        <translation>项目面板(&amp;P)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>E&amp;valuate Directories…</source>
        <translation>评估文件夹(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Jump Between Settings and Image</source>
        <translation>跳到设置面板再返回(&amp;J)</translation>
    </message>
</context>
<context>
    <name>segscope::MeasurementsPanel</name>
    <message>
        <source>Area of %1</source>
        <translation>%1的面积</translation>
    </message>
    <message>
        <source>All pixels with this label.</source>
        <translation>具有此标签的所有像素。</translation>
    </message>
    <message>
        <source>Marked region</source>
        <translation>标记的区域</translation>
    </message>
    <message>
        <source>The area of the connected region around the pixel that you clicked.</source>
        <translation>所单击像素周围连通区域的面积。</translation>
    </message>
    <message>
        <source>Areas are in pixels.</source>
        <translation>面积以像素为单位。</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Posterior medians and 90% credible intervals.</source>
        <translation>后验中位数和 90% 可信区间。</translation>
    </message>
    <message>
        <source>Not reliable until the chains have converged: the credible intervals may be too narrow.</source>
        <translation>链收敛之前结果不可靠：可信区间可能过窄。</translation>
    </message>
    <message>
        <source>Click the image to measure a region.</source>
        <translation>单击图像可测量某个区域。</translation>
    </message>
    <message>
        <source>Medians and 90% intervals, with the error of the unary costs.</source>
        <translation>中位数和 90% 区间，已计入一元代价的误差。</translation>
    </message>
    <message>
        <source>Posterior medians and 90% credible intervals, if the unary costs are exact.</source>
        <translation>假设一元代价精确时的后验中位数和 90% 可信区间。</translation>
    </message>
</context>
<context>
    <name>segscope::MethodPanel</name>
    <message>
        <source>CRF &amp;Preset</source>
        <translation>CRF 预设(&amp;P)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose Preset</source>
        <translation>选择预设</translation>
    </message>
    <message>
        <source>Load Label Compatibilities…</source>
        <translation>载入标签兼容度…</translation>
    </message>
    <message>
        <source>Load Label Compatibilities</source>
        <translation>载入标签兼容度</translation>
    </message>
    <message>
        <source>Matrices (*.csv *.txt *.tsv *.npy *.npz *.mat);;All files (*)</source>
        <translation>矩阵 (*.csv *.txt *.tsv *.npy *.npz *.mat);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Use the Potts Model</source>
        <translation>使用 Potts 模型</translation>
    </message>
    <message>
        <source>It is in use already.</source>
        <translation>已在使用中。</translation>
    </message>
    <message>
        <source>Label compatibilities replace the Potts model.</source>
        <translation>标签兼容度取代了 Potts 模型。</translation>
    </message>
    <message>
        <source>Use the same cost for every pair of different labels</source>
        <translation>让每一对不同标签的代价都相同</translation>
    </message>
    <message>
        <source>One unit of θβ equals %L1 in this image&apos;s stored values.</source>
        <translation>θβ 的一级相当于此图像原始数值的 %L1。</translation>
    </message>
</context>
<context>
    <name>segscope::MetricControls</name>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>segscope::MetricPage</name>
    <message>
        <source>Agreement of the metrics</source>
        <translation>各指标的一致程度</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Metric agreement</source>
        <translation>指标一致性</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Undo Last Choice</source>
        <translation>撤销上一次选择</translation>
    </message>
    <message>
        <source>Undo last choice</source>
        <translation>撤销上一次选择</translation>
    </message>
    <message>
        <source>Undo the last choice, ordering or import.</source>
        <translation>撤销上一次选择、排序或导入。</translation>
    </message>
    <message>
        <source>Import Choices…</source>
        <translation>导入选择…</translation>
    </message>
    <message>
        <source>Import choices…</source>
        <translation>导入选择…</translation>
    </message>
    <message>
        <source>Add the CSV files that others have exported.</source>
        <translation>添加他人导出的 CSV 文件。</translation>
    </message>
    <message>
        <source>Import Choices</source>
        <translation>导入选择</translation>
    </message>
    <message>
        <source>Export Choices…</source>
        <translation>导出选择…</translation>
    </message>
    <message>
        <source>Export choices…</source>
        <translation>导出选择…</translation>
    </message>
    <message>
        <source>Save all choices and their scores as one CSV file.</source>
        <translation>将所有选择及其得分保存为一个 CSV 文件。</translation>
    </message>
    <message>
        <source>Export Choices</source>
        <translation>导出选择</translation>
    </message>
    <message>
        <source>Archive Choices</source>
        <translation>归档选择</translation>
    </message>
    <message>
        <source>Archive choices</source>
        <translation>归档选择</translation>
    </message>
    <message>
        <source>Move the choices to a separate file, and start with none.</source>
        <translation>把已有选择移到单独的文件中，并从头开始。</translation>
    </message>
    <message>
        <source>The earlier choices are in %1.</source>
        <translation>先前的选择保存在 %1。</translation>
    </message>
    <message>
        <source>Fit a metric</source>
        <translation>拟合指标</translation>
    </message>
    <message>
        <source>Fit to the Choices</source>
        <translation>根据选择拟合</translation>
    </message>
    <message>
        <source>Fit to the choices</source>
        <translation>根据选择拟合</translation>
    </message>
    <message>
        <source>Learn the prior, the loss and a blend, and offer the result in Rank.</source>
        <translation>学习先验、损失和组合权重，并在“排名”中提供结果。</translation>
    </message>
    <message>
        <source>Fitting a metric</source>
        <translation>正在拟合指标</translation>
    </message>
    <message>
        <source>Without choices: test how well each metric separates annotations of one image from those of different images.</source>
        <translation>无需选择：测试各指标区分同一图像与不同图像的标注的能力。</translation>
    </message>
    <message>
        <source>Test on Ground Truths…</source>
        <translation>在真值上测试…</translation>
    </message>
    <message>
        <source>Test on ground truths…</source>
        <translation>在真值上测试…</translation>
    </message>
    <message>
        <source>Pont-Tuset and Marques&apos;s test, on a directory with several ground truths for each image.</source>
        <translation>Pont-Tuset 和 Marques 的测试，需要每幅图像有多个真值的目录。</translation>
    </message>
    <message>
        <source>Choose a Directory of Ground Truths</source>
        <translation>选择真值文件夹</translation>
    </message>
    <message>
        <source>Comparing ground truths</source>
        <translation>正在比较真值</translation>
    </message>
    <message>
        <source>The learned metric</source>
        <translation>学到的指标</translation>
    </message>
    <message>
        <source>Learned metric (*.json)</source>
        <translation>学到的指标 (*.json)</translation>
    </message>
    <message>
        <source>Save Metric…</source>
        <translation>保存指标…</translation>
    </message>
    <message>
        <source>Save metric…</source>
        <translation>保存指标…</translation>
    </message>
    <message>
        <source>For other projects, and for --learned on the command line.</source>
        <translation>供其他项目及命令行的 --learned 使用。</translation>
    </message>
    <message>
        <source>Save Metric</source>
        <translation>保存指标</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Load Metric…</source>
        <translation>载入指标…</translation>
    </message>
    <message>
        <source>Load metric…</source>
        <translation>载入指标…</translation>
    </message>
    <message>
        <source>Offer a saved metric in Rank.</source>
        <translation>在“排名”中提供已保存的指标。</translation>
    </message>
    <message>
        <source>Load Metric</source>
        <translation>载入指标</translation>
    </message>
    <message>
        <source>Fit or load one first.</source>
        <translation>请先拟合或载入一个指标。</translation>
    </message>
    <message>
        <source>Each is saved at once.</source>
        <translation>每次选择都会立即保存。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>Make or import some choices first.</source>
        <translation>请先做一些选择，或导入选择。</translation>
    </message>
    <message>
        <source>Files skipped: %1. The first error: %2</source>
        <translation>跳过的文件：%1 个。第一个错误：%2</translation>
    </message>
    <message>
        <source>Use the Learned Metric</source>
        <translation>使用学到的指标</translation>
    </message>
    <message>
        <source>Rank now offers the metric “Learned”.</source>
        <translation>“排名”中现已提供“学得”指标。</translation>
    </message>
</context>
<context>
    <name>segscope::Page</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>segscope::ParameterForm</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
</context>
<context>
    <name>segscope::ParameterSlider</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重置%1</translation>
    </message>
    <message>
        <source>The default is %1</source>
        <translation>默认值为 %1</translation>
    </message>
</context>
<context>
    <name>segscope::PreferenceView</name>
    <message>
        <source>Save this order</source>
        <translation>保存此顺序</translation>
    </message>
    <message>
        <source>Can&apos;t tell</source>
        <translation>难以判断</translation>
    </message>
    <message>
        <source>Candidates to judge</source>
        <translation>待评判的候选</translation>
    </message>
    <message>
        <source>Image and ground truths</source>
        <translation>图像与真值</translation>
    </message>
    <message>
        <source>Comparison mode</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Order several</source>
        <translation>多个排序</translation>
    </message>
    <message>
        <source>Comparing requires an enabled ground truth and two candidates. Add them in Rank.</source>
        <translation>比较需要一个已启用的真值和两个候选。请在“排名”中添加。</translation>
    </message>
    <message>
        <source>All pairs of this image are judged. Open another image.</source>
        <translation>该图像的所有候选对都已判断完毕。请打开另一幅图像。</translation>
    </message>
    <message>
        <source>Drag them into order, from best to worst</source>
        <translation>拖动排序，从最好到最差</translation>
    </message>
    <message>
        <source>Click the better segmentation (%1 to go)</source>
        <translation>单击较好的分割（还剩 %1 次）</translation>
    </message>
</context>
<context>
    <name>segscope::PreviewGrid</name>
    <message>
        <source>Training previews</source>
        <translation>训练预览</translation>
    </message>
</context>
<context>
    <name>segscope::ProjectPanel</name>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>笔画</translation>
    </message>
    <message>
        <source>Add scores or labels…</source>
        <translation>添加得分或标签…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Add results…</source>
        <translation>添加结果…</translation>
    </message>
    <message>
        <source>Restore Settings</source>
        <translation>恢复设置</translation>
    </message>
    <message>
        <source>Restore Its Settings</source>
        <translation>恢复为这些设置</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Add ground truths…</source>
        <translation>添加真值…</translation>
    </message>
    <message>
        <source>Toggle Ground Truth</source>
        <translation>切换真值</translation>
    </message>
</context>
<context>
    <name>segscope::ProposalCard</name>
    <message>
        <source>The proposal</source>
        <translation>本次提议</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Posterior ratio</source>
        <translation>后验比</translation>
    </message>
    <message>
        <source>Forward-backward ratio</source>
        <translation>正反向比</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>决定</translation>
    </message>
    <message>
        <source>exp(%1)</source>
        <translation>exp(%1)</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%2 个点中的 %1 个</translation>
    </message>
    <message>
        <source>Energy changes by %1, log prior by %2.</source>
        <translation>能量变化 %1，对数先验变化 %2。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Circle size shows selection probability. Relabels %1 px.</source>
        <translation>圆的大小表示选择概率。重新标记 %1 px。</translation>
    </message>
    <message>
        <source>Reverse over forward proposal probability.</source>
        <translation>反向与正向提议概率之比。</translation>
    </message>
    <message>
        <source>The product, %1, is above the uniform variate %2.</source>
        <translation>乘积 %1 大于均匀随机数 %2。</translation>
    </message>
    <message>
        <source>The product, %1, is below the uniform variate %2.</source>
        <translation>乘积 %1 小于均匀随机数 %2。</translation>
    </message>
</context>
<context>
    <name>segscope::RankBoard</name>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>%1
%2: %3
%4</source>
        <translation>%1
%2：%3
%4</translation>
    </message>
    <message>
        <source>high to low</source>
        <translation>从高到低</translation>
    </message>
    <message>
        <source>low to high</source>
        <translation>从低到高</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1
Click to enable or disable it.</source>
        <translation>%1
单击可勾选或取消勾选。</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>真值</translation>
    </message>
</context>
<context>
    <name>segscope::RankChart</name>
    <message>
        <source>Ranks across metrics</source>
        <translation>各指标下的名次</translation>
    </message>
</context>
<context>
    <name>segscope::RankWorkspace</name>
    <message>
        <source>Rank correlation</source>
        <translation>秩相关</translation>
    </message>
    <message>
        <source>Ranked %1 candidates in %L2 ms</source>
        <translation>已对 %1 个候选排名，用时 %L2 毫秒</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>还没有可导出的内容。</translation>
    </message>
    <message>
        <source>Some scores are still being computed.</source>
        <translation>部分得分仍在计算中。</translation>
    </message>
    <message>
        <source>Views of the ranking</source>
        <translation>排名的视图</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Table and chart</source>
        <translation>表格与图表</translation>
    </message>
    <message>
        <source>Scores and ranks</source>
        <translation>得分与名次</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ: 1 if two metrics order the candidates alike, −1 if in reverse.</source>
        <translation>Spearman ρ：两个指标对候选的排序相同时为 1，完全相反时为 −1。</translation>
    </message>
    <message>
        <source>Choose &amp;Baseline for NPRI…</source>
        <translation>选择 NPRI 的基线(&amp;B)…</translation>
    </message>
    <message>
        <source>Baseline for NPRI…</source>
        <translation>NPRI 的基线…</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>约定</translation>
    </message>
    <message>
        <source>Export &amp;Scores…</source>
        <translation>导出得分(&amp;S)…</translation>
    </message>
    <message>
        <source>Export scores…</source>
        <translation>导出得分…</translation>
    </message>
    <message>
        <source>As CSV or a LaTeX table, with the conventions.</source>
        <translation>保存为 CSV 或 LaTeX 表格，并附上约定。</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>导出图(&amp;F)…</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图…</translation>
    </message>
    <message>
        <source>This view as SVG, PDF or PNG, with the conventions.</source>
        <translation>将此视图保存为 SVG、PDF 或 PNG，并附上约定。</translation>
    </message>
    <message>
        <source>There is nothing to rank yet.</source>
        <translation>还没有可排名的内容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>NPRI needs a baseline: choose one under Conventions.</source>
        <translation>NPRI 需要基线：请在“约定”中选择。</translation>
    </message>
    <message>
        <source>Reading the baseline</source>
        <translation>正在读取基线</translation>
    </message>
    <message>
        <source>Export Scores</source>
        <translation>导出得分</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;LaTeX table (*.tex)</source>
        <translation>CSV 表格 (*.csv);;LaTeX 表格 (*.tex)</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Toggle Ground Truth</source>
        <translation>切换真值</translation>
    </message>
    <message>
        <source>A directory of other images&apos; ground truths, from which the expected PRI is estimated.</source>
        <translation>包含其他图像真值的文件夹，用于估计 PRI 的期望值。</translation>
    </message>
    <message>
        <source>&amp;Evaluate Directories…</source>
        <translation>评估文件夹(&amp;E)…</translation>
    </message>
    <message>
        <source>Evaluate directories…</source>
        <translation>评估文件夹…</translation>
    </message>
    <message>
        <source>Score directories of results with the Berkeley benchmark&apos;s protocol.</source>
        <translation>像 Berkeley 基准那样，为整个文件夹的结果评分。</translation>
    </message>
    <message>
        <source>Scoring requires a ground truth.
Add one in the list on the left, or drop its file here.</source>
        <translation>评分需要真值。
请在左侧列表中添加，或把文件拖到这里。</translation>
    </message>
    <message>
        <source>Enable at least one ground truth.</source>
        <translation>请至少勾选一个真值。</translation>
    </message>
    <message>
        <source>Enable a baseline on the right, add files, or pin a result in another workspace.</source>
        <translation>请在右侧勾选基线、添加文件，或在其他工作区固定一个结果。</translation>
    </message>
    <message>
        <source>Choose a Directory of Ground Truths</source>
        <translation>选择真值文件夹</translation>
    </message>
</context>
<context>
    <name>segscope::RecentProjects</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>Work that was unsaved when segscope ended unexpectedly</source>
        <translation>segscope 意外退出时尚未保存的工作</translation>
    </message>
    <message>
        <source>Discard Unsaved Work…</source>
        <translation>丢弃未保存的工作…</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>No Projects Yet</source>
        <translation>暂无项目</translation>
    </message>
    <message>
        <source>Deletes all recovery copies</source>
        <translation>删除所有恢复副本</translation>
    </message>
    <message>
        <source>Permanently delete all recovery copies?</source>
        <translation>永久删除所有恢复副本？</translation>
    </message>
</context>
<context>
    <name>segscope::Recovery</name>
    <message>
        <source>The recovery copy cannot be written. %1</source>
        <translation>无法写入恢复副本。%1</translation>
    </message>
</context>
<context>
    <name>segscope::RegressionList</name>
    <message>
        <source>Regressions</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>No image has a worse score.</source>
        <translation>没有图像的得分变差。</translation>
    </message>
    <message>
        <source>Images with a worse score: %1</source>
        <translation>得分变差的图像：%1</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从 %2 到 %3</translation>
    </message>
    <message>
        <source>No small object was removed.</source>
        <translation>没有小目标被移除。</translation>
    </message>
    <message>
        <source>Small objects removed: %1</source>
        <translation>被移除的小目标：%1</translation>
    </message>
    <message>
        <source>%1: label %2, %3 pixels at (%4, %5)</source>
        <translation>%1：标签 %2，%3 个像素，位于 (%4, %5)</translation>
    </message>
</context>
<context>
    <name>segscope::ResultCommands</name>
    <message>
        <source>P&amp;in Result</source>
        <translation>固定结果(&amp;I)</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>导出(&amp;X)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>导出标签</translation>
    </message>
    <message>
        <source>PNG image (*.png);;TIFF image (*.tif);;NumPy array (*.npy)</source>
        <translation>PNG 图像 (*.png);;TIFF 图像 (*.tif);;NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>Export Probabilities</source>
        <translation>导出概率</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>导出设置</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>设置 (*.json)</translation>
    </message>
    <message>
        <source>Copy as pydensecrf Call</source>
        <translation>复制为 pydensecrf 调用</translation>
    </message>
    <message>
        <source>Copied the pydensecrf call.</source>
        <translation>已复制 pydensecrf 调用。</translation>
    </message>
    <message>
        <source>Choose the dense CRF first.</source>
        <translation>请先选择全连接 CRF。</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1，%2 %3</translation>
    </message>
    <message>
        <source>Pinned %1</source>
        <translation>已固定 %1</translation>
    </message>
    <message>
        <source>Store this result, to compare it here and to rank it in Rank</source>
        <translation>保存此结果，以便在此比较并进行排名</translation>
    </message>
    <message>
        <source>Export Unary Costs</source>
        <translation>导出一元代价</translation>
    </message>
</context>
<context>
    <name>segscope::ResultControls</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Use the Result</source>
        <translation>使用此结果</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Put the result into this project&apos;s settings</source>
        <translation>将结果写入此项目的设置</translation>
    </message>
    <message>
        <source>Stop Using the Result</source>
        <translation>停用此结果</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the result out of this project&apos;s settings</source>
        <translation>从此项目的设置中移除结果</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>For other projects, and for --settings on the command line</source>
        <translation>供其他项目及命令行的 --settings 使用</translation>
    </message>
    <message>
        <source>Load a Result…</source>
        <translation>载入结果…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>载入…</translation>
    </message>
    <message>
        <source>Use a saved result in this project</source>
        <translation>在此项目中使用已保存的结果</translation>
    </message>
    <message>
        <source>Use the Learned Result</source>
        <translation>使用学到的结果</translation>
    </message>
    <message>
        <source>Stop Using the Learned Result</source>
        <translation>停用学到的结果</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>设置 (*.json)</translation>
    </message>
    <message>
        <source>Load a Result</source>
        <translation>载入结果</translation>
    </message>
    <message>
        <source>Settings (*.json *.segscope)</source>
        <translation>设置 (*.json *.segscope)</translation>
    </message>
    <message>
        <source>Train or load a result first.</source>
        <translation>请先训练或载入一个结果。</translation>
    </message>
    <message>
        <source>It is in use already.</source>
        <translation>已在使用中。</translation>
    </message>
    <message>
        <source>None is in use.</source>
        <translation>当前没有在使用的结果。</translation>
    </message>
    <message>
        <source>This project uses no result.</source>
        <translation>此项目未使用任何结果。</translation>
    </message>
    <message>
        <source>This project uses another result, or has changed this one.</source>
        <translation>此项目使用的是另一个结果，或已修改了此结果。</translation>
    </message>
    <message>
        <source>In use in Segment and Sample, and saved with the project.</source>
        <translation>已用于“分割”和“采样”，并随项目保存。</translation>
    </message>
</context>
<context>
    <name>segscope::SampleCommandBar</name>
    <message>
        <source>Play</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Start again with the next seed</source>
        <translation>用下一个种子重新开始</translation>
    </message>
    <message>
        <source>Restart Sampling</source>
        <translation>重新开始采样</translation>
    </message>
    <message>
        <source>Previous Sample</source>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Next Sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Pin the Consensus</source>
        <translation>固定共识</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>There is nothing to sample yet.</source>
        <translation>还没有可采样的内容。</translation>
    </message>
    <message>
        <source>There are no samples until the warm-up has ended.</source>
        <translation>预热结束后才会有样本。</translation>
    </message>
    <message>
        <source>consensus of %1 samples</source>
        <translation>%1 个样本的共识</translation>
    </message>
    <message>
        <source>Pinned as “%1”.</source>
        <translation>已固定为“%1”。</translation>
    </message>
    <message>
        <source>Exporting the samples</source>
        <translation>正在导出样本</translation>
    </message>
    <message>
        <source>Saved %1 samples and their maps in %2.</source>
        <translation>已将 %1 个样本及相关的图保存到 %2。</translation>
    </message>
    <message>
        <source>Run or pause the chains</source>
        <translation>让链运行或暂停</translation>
    </message>
    <message>
        <source>Advance by one draw; with the level-set sampler, show one proposal in detail</source>
        <translation>前进一次抽取；使用水平集采样器时，详细显示一次提议</translation>
    </message>
    <message>
        <source>Store the displayed sample or consensus for ranking</source>
        <translation>保留当前显示的样本或共识，用于排名</translation>
    </message>
    <message>
        <source>Store each pixel&apos;s most frequent label</source>
        <translation>保留每个像素最常见的标签</translation>
    </message>
    <message>
        <source>Save the samples, the consensus and every map into a new directory</source>
        <translation>将样本、共识和所有图保存到新文件夹</translation>
    </message>
    <message>
        <source>Output Directory for the Samples</source>
        <translation>将样本导出到</translation>
    </message>
    <message>
        <source>sample, %1</source>
        <translation>样本，%1</translation>
    </message>
    <message>
        <source>%1, not converged</source>
        <translation>%1，未收敛</translation>
    </message>
</context>
<context>
    <name>segscope::SampleGallery</name>
    <message>
        <source>Gallery of samples</source>
        <translation>样本库</translation>
    </message>
    <message>
        <source>The samples differ only in detail. Click one, or press ← and →.</source>
        <translation>各样本只在细节上不同。单击一个，或按 ← 和 →。</translation>
    </message>
    <message>
        <source>Sample %1 of alternative %2</source>
        <translation>方案 %2 的样本 %1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Warm-up: these are not yet posterior samples.</source>
        <translation>正在预热：这些还不是后验的样本。</translation>
    </message>
    <message>
        <source>%1 alternatives, with their fractions of the samples. Click one, or press ← and →.</source>
        <translation>%1 种方案及其在样本中的占比。单击一个，或按 ← 和 →。</translation>
    </message>
    <message>
        <source>%1 alternatives. The chains rarely switch between them, so their probabilities are unknown.</source>
        <translation>%1 个备选方案。链很少在它们之间切换，因此其概率未知。</translation>
    </message>
    <message>
        <source>%1  %2 ± %3%</source>
        <translation>%1  %2 ± %3%</translation>
    </message>
    <message>
        <source>%1 of %2 in alternative %3: %4</source>
        <translation>备选 %3 中的第 %1 个（共 %2 个）：%4</translation>
    </message>
</context>
<context>
    <name>segscope::SamplePanes</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>预热中</translation>
    </message>
    <message>
        <source>over %1 samples</source>
        <translation>基于 %1 个样本</translation>
    </message>
    <message>
        <source>Mean field</source>
        <translation>平均场</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>正在更新</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>chain %1, warming up</source>
        <translation>链 %1，预热中</translation>
    </message>
    <message>
        <source>chain %1, draw %2</source>
        <translation>链 %1，第 %2 次抽取</translation>
    </message>
    <message>
        <source>One proposal</source>
        <translation>一次提议</translation>
    </message>
    <message>
        <source>for the level set of %1</source>
        <translation>针对%1的水平集</translation>
    </message>
    <message>
        <source>φ raised</source>
        <translation>φ 升高</translation>
    </message>
    <message>
        <source>φ lowered</source>
        <translation>φ 降低</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>标签已改变</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>of %1 samples</source>
        <translation>来自 %1 个样本</translation>
    </message>
    <message>
        <source>chain %1</source>
        <translation>链 %1</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>Probability of a boundary</source>
        <translation>边界的概率</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Contours of %1</source>
        <translation>%1的等值线</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>Same region</source>
        <translation>同一区域</translation>
    </message>
    <message>
        <source>Same region as the marked pixel</source>
        <translation>与标记的像素同属一区</translation>
    </message>
    <message>
        <source>Level set φ of %1</source>
        <translation>%1的水平集 φ</translation>
    </message>
    <message>
        <source>−6: outside</source>
        <translation>−6：外部</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>+6: inside</source>
        <translation>+6：内部</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>%1的概率</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>approximation of the same CRF</source>
        <translation>同一 CRF 的近似</translation>
    </message>
    <message>
        <source>5%</source>
        <translation>5%</translation>
    </message>
    <message>
        <source>95%</source>
        <translation>95%</translation>
    </message>
    <message>
        <source>click a pixel to select the reference</source>
        <translation>点击一个像素作为参考</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>第 %1 次抽样</translation>
    </message>
</context>
<context>
    <name>segscope::SampleViewBar</name>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>One segmentation at a time</source>
        <translation>每次显示一个分割</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>The outlines of many samples, coloured by chain</source>
        <translation>众多样本的轮廓，按链着色</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等值线</translation>
    </message>
    <message>
        <source>Where a label&apos;s probability is 5, 50 and 95%</source>
        <translation>某标签的概率为 5%、50% 和 95% 之处</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Same region</source>
        <translation>同一区域</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>Each pixel&apos;s most frequent label</source>
        <translation>每个像素最常见的标签</translation>
    </message>
    <message>
        <source>Level Set φ</source>
        <translation>水平集 φ</translation>
    </message>
    <message>
        <source>The field whose zero crossing is a label&apos;s outline</source>
        <translation>过零处即为标签轮廓的场</translation>
    </message>
    <message>
        <source>Follow the Next Chain</source>
        <translation>跟踪下一条链</translation>
    </message>
    <message>
        <source>Unmark the Pixel</source>
        <translation>取消标记像素</translation>
    </message>
    <message>
        <source>Label shown</source>
        <translation>显示的标签</translation>
    </message>
    <message>
        <source>The posterior probability of a boundary at each pixel</source>
        <translation>每个像素处存在边界的后验概率</translation>
    </message>
    <message>
        <source>The marginal probability of a label at each pixel</source>
        <translation>每个像素处某标签的边缘概率</translation>
    </message>
    <message>
        <source>The entropy of each pixel&apos;s marginal distribution</source>
        <translation>每个像素边缘分布的熵</translation>
    </message>
    <message>
        <source>The probability that each pixel has the same label as the clicked pixel</source>
        <translation>每个像素与所点击像素标签相同的概率</translation>
    </message>
    <message>
        <source>The displayed label. You can also click it in the image.</source>
        <translation>显示的标签。也可以在图像中单击选择。</translation>
    </message>
    <message>
        <source>Only the one-stage level-set sampler has a field φ.</source>
        <translation>只有单阶段水平集采样器才有场 φ。</translation>
    </message>
</context>
<context>
    <name>segscope::SampleWorkspace</name>
    <message>
        <source>Show the Sample Beside Other Views</source>
        <translation>在其他视图旁显示样本</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
    <message>
        <source>R-hat, ESS and traces</source>
        <translation>R-hat、ESS 和轨迹</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>%1 chains at %2</source>
        <translation>%1 条链，尺寸 %2</translation>
    </message>
    <message>
        <source>%1 in %2% of the samples</source>
        <translation>%2% 的样本中为%1</translation>
    </message>
    <message>
        <source>The learned boundary model is in use. Remove it in Learn.</source>
        <translation>正在使用学习得到的边界模型。可在“学习”中移除。</translation>
    </message>
    <message>
        <source>Samples at %1</source>
        <translation>样本尺寸 %1</translation>
    </message>
</context>
<context>
    <name>segscope::SceneListPanel</name>
    <message>
        <source>Images of the project</source>
        <translation>项目中的图像</translation>
    </message>
    <message>
        <source>PageUp and PageDown step through the images. Each keeps its strokes and pinned results.</source>
        <translation>用 PageUp 和 PageDown 切换图像。每幅图像都保留各自的笔画和已固定的结果。</translation>
    </message>
    <message>
        <source>Image %L1 of %L2</source>
        <translation>第 %L1 张图像，共 %L2 张</translation>
    </message>
</context>
<context>
    <name>segscope::ScoreCard</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>No CRF</source>
        <translation>不用 CRF</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>CRF</source>
        <translation>CRF</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>A preview is not scored.</source>
        <translation>预览不参与评分。</translation>
    </message>
    <message>
        <source>* The ground truth&apos;s labels are not the input&apos;s classes, so they were matched by overlap.</source>
        <translation>* 真值的标签与输入的类别不同，因此先按重叠程度做了匹配。</translation>
    </message>
    <message>
        <source>The CRF improved the scores.</source>
        <translation>CRF 提高了得分。</translation>
    </message>
    <message>
        <source>Better than the input.</source>
        <translation>优于输入。</translation>
    </message>
    <message>
        <source>The CRF worsened the scores.</source>
        <translation>CRF 使得分变差。</translation>
    </message>
    <message>
        <source>Worse than the input.</source>
        <translation>劣于输入。</translation>
    </message>
    <message>
        <source>The metrics disagree.</source>
        <translation>各指标结论不一致。</translation>
    </message>
    <message>
        <source>Same scores as the input.</source>
        <translation>与输入得分相同。</translation>
    </message>
</context>
<context>
    <name>segscope::SegmentPanes</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1，%2 %3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>方法：%1</translation>
    </message>
    <message>
        <source>still wrong</source>
        <translation>仍然错误</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1，y %2</translation>
    </message>
    <message>
        <source>log₁₀ of relative weight</source>
        <translation>相对权重的 log₁₀</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>Entropy, bits</source>
        <translation>熵（比特）</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>%1的概率</translation>
    </message>
    <message>
        <source>Click a pixel</source>
        <translation>请单击一个像素</translation>
    </message>
    <message>
        <source>This method has no such view</source>
        <translation>此方法没有这种视图</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Add or enable a ground truth to see scores.</source>
        <translation>添加或勾选真值即可查看得分。</translation>
    </message>
    <message>
        <source>Unrefined input</source>
        <translation>未细化的输入</translation>
    </message>
    <message>
        <source>Changed pixels</source>
        <translation>变化的像素</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已纠正</translation>
    </message>
    <message>
        <source>newly wrong</source>
        <translation>新增错误</translation>
    </message>
    <message>
        <source>Kernel weights</source>
        <translation>核权重</translation>
    </message>
    <message>
        <source>Maximum probability</source>
        <translation>最大概率</translation>
    </message>
    <message>
        <source>This view requires a ground truth</source>
        <translation>此视图需要真值</translation>
    </message>
</context>
<context>
    <name>segscope::SegmentWorkspace</name>
    <message>
        <source>Step by step</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>T&amp;uning</source>
        <translation>调参(&amp;U)</translation>
    </message>
    <message>
        <source>Show the Tuning Panel</source>
        <translation>显示调参面板</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>&amp;Live Update</source>
        <translation>实时更新(&amp;L)</translation>
    </message>
    <message>
        <source>Live update is off</source>
        <translation>实时更新已关闭</translation>
    </message>
    <message>
        <source>Update &amp;Now</source>
        <translation>立即更新(&amp;N)</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>Out of date: press F5 or L</source>
        <translation>已过时：请按 F5 或 L</translation>
    </message>
    <message>
        <source>%1 labels, %L2 ms</source>
        <translation>%1 个标签，%L2 毫秒</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>%1, probability %L2</source>
        <translation>%1，概率 %L2</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Plot the score over two parameters, or optimise all of them</source>
        <translation>绘制得分随两个参数的变化，或优化所有参数</translation>
    </message>
    <message>
        <source>Recompute the result after every change</source>
        <translation>让结果随每次更改而更新</translation>
    </message>
    <message>
        <source>%1, ground truth %2</source>
        <translation>%1，真值 %2</translation>
    </message>
</context>
<context>
    <name>segscope::Session</name>
    <message>
        <source>Opening the example</source>
        <translation>正在打开示例</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Locate Files</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Save with Inputs</source>
        <translation>连同输入一起保存</translation>
    </message>
    <message>
        <source>Projects (*.segscope)</source>
        <translation>项目 (*.segscope)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Save your changes to this project first?</source>
        <translation>要先保存对此项目的更改吗？</translation>
    </message>
    <message>
        <source>Inspecting the files</source>
        <translation>正在查看文件</translation>
    </message>
    <message>
        <source>The project was not saved. %1 It is still open: use Save As to choose another path.</source>
        <translation>项目未保存。%1 项目仍处于打开状态：请使用“另存为”选择其他路径。</translation>
    </message>
</context>
<context>
    <name>segscope::SettingsForm</name>
    <message>
        <source>Change “%1”</source>
        <translation>更改“%1”</translation>
    </message>
</context>
<context>
    <name>segscope::StartPage</name>
    <message>
        <source>Start with an example</source>
        <translation>从示例开始</translation>
    </message>
    <message>
        <source>Segment an image, quantify the uncertainty, and compare evaluation metrics.</source>
        <translation>分割图像、量化不确定性并比较评估指标。</translation>
    </message>
    <message>
        <source>Drop an image here, optionally with its class probabilities or rough labels and its ground truths.
Or click to choose files.</source>
        <translation>把图像拖到这里；如有类别概率、粗略标签或真值，可一并拖入。
也可以单击来选择文件。</translation>
    </message>
</context>
<context>
    <name>segscope::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>x %1, y %2     value %3     %4</source>
        <translation>x %1，y %2     值 %3     %4</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1，还剩 %2 秒</translation>
    </message>
    <message>
        <source>%1, %2 min left</source>
        <translation>%1，还剩 %2 分钟</translation>
    </message>
</context>
<context>
    <name>segscope::StepScrubber</name>
    <message>
        <source>Energy per pixel after each step</source>
        <translation>每一步之后的每像素能量</translation>
    </message>
    <message>
        <source>Step to show</source>
        <translation>要显示的步骤</translation>
    </message>
    <message>
        <source>Drag to see the result after each step</source>
        <translation>拖动以查看每一步之后的结果</translation>
    </message>
</context>
<context>
    <name>segscope::TablePage</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
</context>
<context>
    <name>segscope::Text</name>
    <message>
        <source>%1 needs about %2 GB of memory, and %3 GB is available.</source>
        <translation>%1需要约 %2 GB 内存，而可用内存为 %3 GB。</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;.</source>
        <translation>%1 必须是%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>The label compatibilities must be numbers from -%1 to %1.</source>
        <translation>标签兼容度必须是 -%1 到 %1 之间的数。</translation>
    </message>
    <message>
        <source>The label compatibilities must form a square, not %1 rows of %2.</source>
        <translation>标签兼容度必须是方阵，而不是 %1 行 %2 列。</translation>
    </message>
    <message>
        <source>The label compatibilities are for %1 labels, and the input has %2.</source>
        <translation>标签兼容度对应 %1 个标签，而输入有 %2 个。</translation>
    </message>
    <message>
        <source>Keeping the probabilities of %1 labels at %2 pixels</source>
        <translation>保存 %2 个像素上 %1 个标签的概率</translation>
    </message>
    <message>
        <source>Mean field on the grid</source>
        <translation>网格上的平均场</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>遍历次数</translation>
    </message>
    <message>
        <source>How many times every pixel is updated, one after another.</source>
        <translation>逐个更新所有像素的次数。</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>Colour tolerance</source>
        <translation>颜色容差</translation>
    </message>
    <message>
        <source>8-bit steps</source>
        <translation>8 位色阶</translation>
    </message>
    <message>
        <source>How different two colours may be and still count as similar; srgb in pydensecrf.</source>
        <translation>两种颜色相差多大仍算相似；即 pydensecrf 中的 srgb。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>How many times every pixel is updated; the argument of inference in pydensecrf.</source>
        <translation>每个像素的更新次数；即 pydensecrf 中 inference 的参数。</translation>
    </message>
    <message>
        <source>pydensecrf</source>
        <translation>pydensecrf</translation>
    </message>
    <message>
        <source>Krähenbühl and Koltun</source>
        <translation>Krähenbühl 和 Koltun</translation>
    </message>
    <message>
        <source>DeepLab</source>
        <translation>DeepLab</translation>
    </message>
    <message>
        <source>DeepLab on VOC</source>
        <translation>DeepLab（VOC）</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>单一区域</translation>
    </message>
    <message>
        <source>Also score the whole image as one region.</source>
        <translation>同时把整幅图像当作一个区域来评分。</translation>
    </message>
    <message>
        <source>Every pixel alone</source>
        <translation>每个像素自成一区</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Superpixels</source>
        <translation>超像素</translation>
    </message>
    <message>
        <source>Also score about 100 SLIC superpixels of the image.</source>
        <translation>同时对图像的约 100 个 SLIC 超像素评分。</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k 均值</translation>
    </message>
    <message>
        <source>Also score five clusters of the image&apos;s colours.</source>
        <translation>同时对图像颜色的五个聚类评分。</translation>
    </message>
    <message>
        <source>Threshold of the ucm2</source>
        <translation>ucm2 的阈值</translation>
    </message>
    <message>
        <source>A hierarchy&apos;s regions merge across contours up to this strength.</source>
        <translation>在层次结构中，轮廓强度不超过此值的区域会被合并。</translation>
    </message>
    <message>
        <source>Paint strokes in two or more labels, drag a box around an object, or add rough labels or class probabilities.</source>
        <translation>请用两个或更多标签画上笔画，或拖出方框围住物体，或添加粗略标签或类别概率。</translation>
    </message>
    <message>
        <source>All strokes have one label. Paint with a second label too, such as over the background.</source>
        <translation>所有笔画都是同一个标签。请再用另一个标签涂画，例如画在背景上。</translation>
    </message>
    <message>
        <source>What the result files hold.</source>
        <translation>结果文件所含的内容。</translation>
    </message>
    <message>
        <source>Region maps</source>
        <translation>区域图</translation>
    </message>
    <message>
        <source>Class maps</source>
        <translation>类别图</translation>
    </message>
    <message>
        <source>Edge maps</source>
        <translation>边缘图</translation>
    </message>
    <message>
        <source>Hierarchies (ucm2)</source>
        <translation>层次结构（ucm2）</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值个数</translation>
    </message>
    <message>
        <source>Images scored: %1.</source>
        <translation>已评分的图像：%1 幅。</translation>
    </message>
    <message>
        <source>Partial: %1 of %2 images scored.</source>
        <translation>不完整：%2 幅图像中已评分 %1 幅。</translation>
    </message>
    <message>
        <source>%1 is read as: %2.</source>
        <translation>%1 按以下类型读取：%2。</translation>
    </message>
    <message>
        <source>ODS uses the best threshold for the data set, OIS the best for each image. Covering pools areas, and class scores pool the confusion matrix.</source>
        <translation>ODS 采用整个数据集的最佳阈值，OIS 采用每幅图像各自的最佳阈值。覆盖率按面积汇总，类别得分按混淆矩阵汇总。</translation>
    </message>
    <message>
        <source>No result in %1 could be scored. %2</source>
        <translation>%1 中没有可评分的结果。%2</translation>
    </message>
    <message>
        <source>Boundary AP ↑</source>
        <translation>边界 AP ↑</translation>
    </message>
    <message>
        <source>Best covering ↑</source>
        <translation>最佳覆盖率 ↑</translation>
    </message>
    <message>
        <source>Synthetic logits</source>
        <translation>合成的 logits</translation>
    </message>
    <message>
        <source>Model-labelled</source>
        <translation>模型标注</translation>
    </message>
    <message>
        <source>table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>咖啡</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>勺子</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Exact (synthetic)</source>
        <translation>精确（合成）</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>咖啡</translation>
    </message>
    <message>
        <source>Photo: Rachel Michetti, CC0</source>
        <translation>摄影：Rachel Michetti，CC0</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>合成</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Segment with a few strokes</source>
        <translation>几笔就能完成分割</translation>
    </message>
    <message>
        <source>Photo: SpaceX, public domain</source>
        <translation>摄影：SpaceX，公有领域</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>细胞</translation>
    </message>
    <message>
        <source>Image: Müller et al. 2018, CC0</source>
        <translation>图像：Müller 等，2018，CC0</translation>
    </message>
    <message>
        <source>There is no example named %1.</source>
        <translation>没有名为 %1 的示例。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>应用于</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Class probabilities</source>
        <translation>类别概率</translation>
    </message>
    <message>
        <source>There are no class probabilities to filter. Add scores, rough labels or strokes.</source>
        <translation>没有可滤波的类别概率。请添加类别得分、粗略标签或笔画。</translation>
    </message>
    <message>
        <source>F = %1</source>
        <translation>F = %1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Fast bilateral solver</source>
        <translation>快速双边求解器</translation>
    </message>
    <message>
        <source>Smooths the probabilities within areas of similar colour.</source>
        <translation>在颜色相似的区域内平滑概率。</translation>
    </message>
    <message>
        <source>Dense CRF</source>
        <translation>全连接 CRF</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Free energy</source>
        <translation>自由能</translation>
    </message>
    <message>
        <source>per px</source>
        <translation>每像素</translation>
    </message>
    <message>
        <source>Graph cuts</source>
        <translation>图割</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Grid mean field</source>
        <translation>网格平均场</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>遍历</translation>
    </message>
    <message>
        <source>Sampling %1 pixels with %2 labels in %3 chains</source>
        <translation>用 %3 条链对 %1 个像素、%2 个标签采样</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>采样器</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Level set</source>
        <translation>水平集</translation>
    </message>
    <message>
        <source>Pixels (Gibbs)</source>
        <translation>像素（Gibbs）</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>链数</translation>
    </message>
    <message>
        <source>Working size</source>
        <translation>工作尺寸</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>百万像素</translation>
    </message>
    <message>
        <source>A larger image is sampled at this size, unless it comes with an input.</source>
        <translation>更大的图像会缩到此尺寸再采样，带有输入的除外。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed gives the same samples.</source>
        <translation>相同的种子得到相同的样本。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Boundary tolerance</source>
        <translation>边界容差</translation>
    </message>
    <message>
        <source>× diagonal</source>
        <translation>× 对角线</translation>
    </message>
    <message>
        <source>Labels are split into 4-connected components.</source>
        <translation>标签已拆分为四连通分量。</translation>
    </message>
    <message>
        <source>Labels are used as given.</source>
        <translation>标签按原样使用。</translation>
    </message>
    <message>
        <source>Boundaries match within %1 of the diagonal.</source>
        <translation>边界相距在对角线的 %1 以内即视为匹配。</translation>
    </message>
    <message>
        <source>Held out: %1 %2, and %3 for the input alone (images: %4).</source>
        <translation>留出集：%1 为 %2，仅用输入为 %3（%4 幅图像）。</translation>
    </message>
    <message>
        <source>Tuned on: %1 %2, and %3 for the input alone (images: %4).</source>
        <translation>调参集：%1 为 %2，仅用输入为 %3（%4 幅图像）。</translation>
    </message>
    <message>
        <source>%1 is undefined for these images. Choose another metric.</source>
        <translation>%1 对这些图像没有定义。请选择其他指标。</translation>
    </message>
    <message>
        <source>The sweep has %1 cells, and at most %2 are allowed.</source>
        <translation>此次扫描有 %1 个单元格，最多允许 %2 个。</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元大小</translation>
    </message>
    <message>
        <source>Pixels this close, if their colours are similar, share one value; sigma_spatial in OpenCV.</source>
        <translation>距离在此范围内且颜色相似的像素共用一个值；即 OpenCV 中的 sigma_spatial。</translation>
    </message>
    <message>
        <source>Brightness tolerance</source>
        <translation>亮度容差</translation>
    </message>
    <message>
        <source>How far brightness may differ within a cell; sigma_luma in OpenCV.</source>
        <translation>单元内亮度可以相差多少；即 OpenCV 中的 sigma_luma。</translation>
    </message>
    <message>
        <source>Hue tolerance</source>
        <translation>色度容差</translation>
    </message>
    <message>
        <source>How far colour, apart from brightness, may differ within a cell; sigma_chroma in OpenCV.</source>
        <translation>除亮度外，单元内颜色可以相差多少；即 OpenCV 中的 sigma_chroma。</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>平滑度</translation>
    </message>
    <message>
        <source>Smoothing %1 pixels with %2 labels</source>
        <translation>平滑 %1 个像素、%2 个标签</translation>
    </message>
    <message>
        <source>The image has %1 channels, and at most %2 can be compared.</source>
        <translation>图像有 %1 个通道，最多只能比较 %2 个。</translation>
    </message>
    <message>
        <source>The lattice of an image of %1 pixels</source>
        <translation>为 %1 个像素的图像建立晶格</translation>
    </message>
    <message>
        <source>A lattice this fine</source>
        <translation>如此精细的晶格</translation>
    </message>
    <message>
        <source>A lattice this fine, with %1 labels,</source>
        <translation>如此精细且带 %1 个标签的晶格</translation>
    </message>
    <message>
        <source>Patches of radius %1 in %2 channels have %3 values; the limit is %4.</source>
        <translation>半径为 %1、含 %2 个通道的图块有 %3 个值；上限为 %4。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>滤波</translation>
    </message>
    <message>
        <source>Which pixels are averaged: those nearby, those also of similar colour, or those with similar surroundings.</source>
        <translation>对哪些像素取平均：邻近的、邻近且颜色相似的，或周围图案相似的。</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Bilateral</source>
        <translation>双边</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <translation>非局部均值</translation>
    </message>
    <message>
        <source>How different two colours may be and still be averaged by the bilateral filter.</source>
        <translation>两种颜色相差多大仍会被双边滤波平均。</translation>
    </message>
    <message>
        <source>Patch tolerance</source>
        <translation>图块容差</translation>
    </message>
    <message>
        <source>How different two patches may be and still be averaged by non-local means. Start at twice the noise.</source>
        <translation>两个图块相差多大仍会被非局部均值平均。可从噪声的两倍开始尝试。</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>图块半径</translation>
    </message>
    <message>
        <source>How far a patch extends from its pixel.</source>
        <translation>图块从其中心像素向外延伸多远。</translation>
    </message>
    <message>
        <source>Patch dimensions</source>
        <translation>图块维数</translation>
    </message>
    <message>
        <source>How many principal components describe a patch.</source>
        <translation>用多少个主成分描述一个图块。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>An expansion offers one label to every pixel; a swap lets two labels trade pixels. With two labels in all, the cut is exact either way.</source>
        <translation>扩张让所有像素都可改取某个标签；交换让两个标签互换像素。总共只有两个标签时，两种方式都是精确的。</translation>
    </message>
    <message>
        <source>α-expansion</source>
        <translation>α 扩张</translation>
    </message>
    <message>
        <source>α-β swap</source>
        <translation>α-β 交换</translation>
    </message>
    <message>
        <source>How many times every move may be tried. The run ends sooner once none helps.</source>
        <translation>每种移动最多尝试的次数。若都不再有改进，则提前结束。</translation>
    </message>
    <message>
        <source>A graph cut on %1 pixels</source>
        <translation>对 %1 个像素做图割</translation>
    </message>
    <message>
        <source>line %1 is not a segment, a row, a first and a last column within %2</source>
        <translation>第 %1 行不是 %2 范围内的“区域、行、起始列、结束列”</translation>
    </message>
    <message>
        <source>a run length is malformed</source>
        <translation>某个游程长度格式有误</translation>
    </message>
    <message>
        <source>its run lengths do not add up to %1 pixels</source>
        <translation>游程长度之和不等于 %1 个像素</translation>
    </message>
    <message>
        <source>This COCO panoptic file only lists segments. Their pixels are in the PNG files that come with it; give those instead.</source>
        <translation>此 COCO 全景分割文件只列出了区域。像素在随附的 PNG 文件中，请改用那些文件。</translation>
    </message>
    <message>
        <source>Annotation %1 has a box but no segmentation.</source>
        <translation>标注 %1 只有边界框，没有分割。</translation>
    </message>
    <message>
        <source>an annotation has no category_id from 0 to %1</source>
        <translation>某个标注没有 0 到 %1 之间的 category_id</translation>
    </message>
    <message>
        <source>This JPEG is neither grey, RGB nor CMYK.</source>
        <translation>此 JPEG 不是灰度、RGB 或 CMYK 图像。</translation>
    </message>
    <message>
        <source>A shape of type &quot;%1&quot; with %2 points cannot be drawn.</source>
        <translation>无法绘制类型为“%1”、含 %2 个点的形状。</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>缺少一个数字</translation>
    </message>
    <message>
        <source>its shape is not a list of sizes</source>
        <translation>形状不是尺寸列表</translation>
    </message>
    <message>
        <source>TIFF samples of %1 bits in format %2 cannot be read.</source>
        <translation>无法读取格式为 %2 的 %1 位 TIFF 采样值。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>无法打开文件：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is damaged, or its format is none of PNG, JPEG, TIFF, BMP, GIF, WebP, PPM, .npy, .npz, .mat, .seg, labelme and COCO.</source>
        <translation>文件已损坏，或其格式不是 PNG、JPEG、TIFF、BMP、GIF、WebP、PPM、.npy、.npz、.mat、.seg、labelme 或 COCO。</translation>
    </message>
    <message>
        <source>The file is damaged or truncated (%1).</source>
        <translation>文件已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The JSON is damaged or truncated at line %1: %2.</source>
        <translation>JSON 在第 %1 行损坏或中断：%2。</translation>
    </message>
    <message>
        <source>The value %1 is ignored (%2 pixels).</source>
        <translation>已忽略值 %1（%2 个像素）。</translation>
    </message>
    <message>
        <source>Negative values (%1) are ignored.</source>
        <translation>已忽略负值（%1）。</translation>
    </message>
    <message>
        <source>This is a photo, or labels that JPEG compression has blended into %1 colours. Save labels as PNG.</source>
        <translation>这是照片，或是被 JPEG 压缩混成了 %1 种颜色的标签。请将标签保存为 PNG。</translation>
    </message>
    <message>
        <source>JPEG compression has blended the colours of these labels. Save them as PNG.</source>
        <translation>JPEG 压缩混合了这些标签的颜色。请将其保存为 PNG。</translation>
    </message>
    <message>
        <source>Each colour is one class; PASCAL VOC&apos;s colours have VOC&apos;s ids.</source>
        <translation>每种颜色是一个类别；PASCAL VOC 的颜色使用 VOC 的编号。</translation>
    </message>
    <message>
        <source>VOC&apos;s void colour is ignored.</source>
        <translation>已忽略 VOC 的 void 颜色。</translation>
    </message>
    <message>
        <source>Its size is %1, but the image&apos;s is %2.</source>
        <translation>它的尺寸为 %1，而图像为 %2。</translation>
    </message>
    <message>
        <source>%1 Width and height seem to be swapped.</source>
        <translation>%1宽和高似乎颠倒了。</translation>
    </message>
    <message>
        <source>Reading %1 values</source>
        <translation>读取 %1 个值</translation>
    </message>
    <message>
        <source>%1×%2 is too large: it has %3 megapixels and needs at least %4 GB of memory. The limit is %5 megapixels.</source>
        <translation>%1×%2 太大：共 %3 百万像素，至少需要 %4 GB 内存。上限为 %5 百万像素。</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>无穷大</translation>
    </message>
    <message>
        <source>%1 cannot be listed: %2.</source>
        <translation>无法列出 %1 的内容：%2。</translation>
    </message>
    <message>
        <source>This is a hierarchy, cut at the thresholds 0.1 to 0.9.</source>
        <translation>这是层次结构，已按阈值 0.1 到 0.9 切分。</translation>
    </message>
    <message>
        <source>Its values sum to 1 at each pixel. If they are probabilities, use --probabilities.</source>
        <translation>它在每个像素上的值之和为 1。如果是概率，请使用 --probabilities。</translation>
    </message>
    <message>
        <source>Upsampled bilinearly from %1 to the image&apos;s %2.</source>
        <translation>已从 %1 双线性上采样到图像尺寸 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name for the output.</source>
        <translation>%1 是输入文件之一。请为输出另选名称。</translation>
    </message>
    <message>
        <source>Expanding and reading this archive</source>
        <translation>解压并读取此压缩包</translation>
    </message>
    <message>
        <source>Regions in the candidate</source>
        <translation>候选的区域数</translation>
    </message>
    <message>
        <source>log₁₀ of the number of regions</source>
        <translation>区域数的 log₁₀</translation>
    </message>
    <message>
        <source>Consistency errors</source>
        <translation>一致性误差</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Variation of information</source>
        <translation>信息变差</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>Cheating GCE and LCE</source>
        <translation>骗过 GCE 和 LCE</translation>
    </message>
    <message>
        <source>Can you score perfectly without looking at the image?</source>
        <translation>不看图像也能得满分吗？</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>涂色</translation>
    </message>
    <message>
        <source>0, blue</source>
        <translation>0，蓝色</translation>
    </message>
    <message>
        <source>1, orange</source>
        <translation>1，橙色</translation>
    </message>
    <message>
        <source>2, green</source>
        <translation>2，绿色</translation>
    </message>
    <message>
        <source>3, pink</source>
        <translation>3，粉色</translation>
    </message>
    <message>
        <source>Candidate C: click to paint</source>
        <translation>候选 C：单击涂色</translation>
    </message>
    <message>
        <source>Pixels: C (rows) by T</source>
        <translation>像素数：C（行）× T</translation>
    </message>
    <message>
        <source>Entropies, in bits</source>
        <translation>熵（比特）</translation>
    </message>
    <message>
        <source>Rand index = (%1 + %2) / 28 = %3.   VI = %4 + %5 = %6 bits.</source>
        <translation>Rand 指数 = (%1 + %2) / 28 = %3。   VI = %4 + %5 = %6 比特。</translation>
    </message>
    <message>
        <source>Counting pairs</source>
        <translation>数像素对</translation>
    </message>
    <message>
        <source>Reveal the scores</source>
        <translation>揭晓得分</translation>
    </message>
    <message>
        <source>Show how each metric ranks the candidates.</source>
        <translation>显示各指标对候选的排名。</translation>
    </message>
    <message>
        <source>Use the open image</source>
        <translation>使用已打开的图像</translation>
    </message>
    <message>
        <source>Judge the first eight candidates of the Rank workspace instead.</source>
        <translation>改为评判“排名”工作区中的前八个候选。</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>细</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>粗</translation>
    </message>
    <message>
        <source>Speckled</source>
        <translation>有斑点</translation>
    </message>
    <message>
        <source>No parts</source>
        <translation>不分部件</translation>
    </message>
    <message>
        <source>Table cut</source>
        <translation>桌面被切开</translation>
    </message>
    <message>
        <source>Blocky</source>
        <translation>块状</translation>
    </message>
    <message>
        <source>Leaking</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Drag them into order, from best to worst</source>
        <translation>拖动排序，从最好到最差</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Agree on an order first. Then reveal the scores.</source>
        <translation>先商定一个顺序，再揭晓得分。</translation>
    </message>
    <message>
        <source>Best on top: click a score</source>
        <translation>最好的在上：单击某个得分</translation>
    </message>
    <message>
        <source>You be the judge</source>
        <translation>你来当裁判</translation>
    </message>
    <message>
        <source>Which metric ranks them as you do?</source>
        <translation>哪个指标的排名和你的一样？</translation>
    </message>
    <message>
        <source>Input: IoU %1</source>
        <translation>输入：IoU %1</translation>
    </message>
    <message>
        <source>CRF: IoU %1</source>
        <translation>CRF：IoU %1</translation>
    </message>
    <message>
        <source>A fish and its tail</source>
        <translation>鱼和它的尾巴</translation>
    </message>
    <message>
        <source>A fish and a starfish</source>
        <translation>鱼和海星</translation>
    </message>
    <message>
        <source>Long-range connections</source>
        <translation>长程连接</translation>
    </message>
    <message>
        <source>Should pixels far apart share a label if they look alike?</source>
        <translation>相距很远但长得像的像素，该用同一个标签吗？</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>耦合强度</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>F(Q)</source>
        <translation>F(Q)</translation>
    </message>
    <message>
        <source>−log Z</source>
        <translation>−log Z</translation>
    </message>
    <message>
        <source>Number of orange pixels</source>
        <translation>橙色像素的个数</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确值</translation>
    </message>
    <message>
        <source>Mean field</source>
        <translation>平均场</translation>
    </message>
    <message>
        <source>Exact marginals</source>
        <translation>精确边缘概率</translation>
    </message>
    <message>
        <source>Free energy: the gap is KL</source>
        <translation>自由能：差距即 KL</translation>
    </message>
    <message>
        <source>KL = %1 nats. The marginals are off by up to %2 in mean field, and %3 in the samples.</source>
        <translation>KL = %1 奈特。边缘概率的最大偏差：平均场为 %2，样本为 %3。</translation>
    </message>
    <message>
        <source>Can you trust mean field&apos;s probabilities?</source>
        <translation>平均场给出的概率可信吗？</translation>
    </message>
    <message>
        <source>Bias of the proposals</source>
        <translation>提议的偏置</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Which proposal of the chain to show.</source>
        <translation>显示链中的哪一次提议。</translation>
    </message>
    <message>
        <source>Use the forward-backward ratio</source>
        <translation>使用正反向比</translation>
    </message>
    <message>
        <source>Without it the chain samples the wrong distribution.</source>
        <translation>不用它，链就会从错误的分布中采样。</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验</translation>
    </message>
    <message>
        <source>Forward-backward</source>
        <translation>正反向</translation>
    </message>
    <message>
        <source>Forw.-back.</source>
        <translation>正反向</translation>
    </message>
    <message>
        <source>Random u</source>
        <translation>随机数 u</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Mean log ratio</source>
        <translation>平均对数比</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>链</translation>
    </message>
    <message>
        <source>With the ratio, the chain&apos;s mean area is %1; the exact one is %2.</source>
        <translation>使用该比值时，链的平均面积为 %1；精确值为 %2。</translation>
    </message>
    <message>
        <source>Without the ratio, the chain&apos;s mean area is %1; the exact one is %2.</source>
        <translation>不用该比值时，链的平均面积为 %1；精确值为 %2。</translation>
    </message>
    <message>
        <source>Many proposals on 3×3 pixels</source>
        <translation>3×3 像素上的大量提议</translation>
    </message>
    <message>
        <source>One Metropolis-Hastings step</source>
        <translation>Metropolis-Hastings 的一步</translation>
    </message>
    <message>
        <source>Area of the object</source>
        <translation>物体面积</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Corrupted</source>
        <translation>含噪</translation>
    </message>
    <message>
        <source>One</source>
        <translation>单一</translation>
    </message>
    <message>
        <source>Area a</source>
        <translation>面积 a</translation>
    </message>
    <message>
        <source>Error rate Pe</source>
        <translation>错误率 Pe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Missing the object altogether scores higher under %1.</source>
        <translation>按 %1 计，完全漏掉物体反而得分更高。</translation>
    </message>
    <message>
        <source>The small object</source>
        <translation>小物体</translation>
    </message>
    <message>
        <source>Width of the filter</source>
        <translation>滤波器宽度</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s standard deviation, which sets the lattice&apos;s spacing.</source>
        <translation>高斯函数的标准差，它决定晶格的间距。</translation>
    </message>
    <message>
        <source>The point&apos;s x</source>
        <translation>点的 x</translation>
    </message>
    <message>
        <source>The point&apos;s y</source>
        <translation>点的 y</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>晶格</translation>
    </message>
    <message>
        <source>1. Splat: drag the point</source>
        <translation>1. 散布：拖动该点</translation>
    </message>
    <message>
        <source>2. Blur</source>
        <translation>2. 模糊</translation>
    </message>
    <message>
        <source>3. Slice</source>
        <translation>3. 切片</translation>
    </message>
    <message>
        <source>Exact Gaussian</source>
        <translation>精确的高斯函数</translation>
    </message>
    <message>
        <source>Along the point&apos;s row</source>
        <translation>沿该点所在的行</translation>
    </message>
    <message>
        <source>Splat, blur, slice</source>
        <translation>散布、模糊、切片</translation>
    </message>
    <message>
        <source>Width of the strait</source>
        <translation>水道宽度</translation>
    </message>
    <message>
        <source>Width of the strait, px</source>
        <translation>水道宽度（像素）</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Boundary F</source>
        <translation>边界 F</translation>
    </message>
    <message>
        <source>Covering</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>The candidate is perfect. Now open a strait, just one pixel wide.</source>
        <translation>候选完美无缺。现在挖开一条仅一个像素宽的水道。</translation>
    </message>
    <message>
        <source>The strait</source>
        <translation>水道</translation>
    </message>
    <message>
        <source>If the boundaries are nearly right, are the regions?</source>
        <translation>边界几乎全对，区域也就对了吗？</translation>
    </message>
    <message>
        <source>Row of the cut</source>
        <translation>切分所在的行</translation>
    </message>
    <message>
        <source>Candidate: drag the cut</source>
        <translation>候选：拖动切分线</translation>
    </message>
    <message>
        <source>K = %1</source>
        <translation>K = %1</translation>
    </message>
    <message>
        <source>K = 1</source>
        <translation>K = 1</translation>
    </message>
    <message>
        <source>The candidate has no boundary.</source>
        <translation>候选没有边界。</translation>
    </message>
    <message>
        <source>No class is present in both maps.</source>
        <translation>没有同时出现在两张图中的类别。</translation>
    </message>
    <message>
        <source>PRI</source>
        <translation>PRI</translation>
    </message>
    <message>
        <source>Probabilistic Rand index</source>
        <translation>概率 Rand 指数</translation>
    </message>
    <message>
        <source>NPRI</source>
        <translation>NPRI</translation>
    </message>
    <message>
        <source>Normalised probabilistic Rand index</source>
        <translation>归一化概率 Rand 指数</translation>
    </message>
    <message>
        <source>UPRI</source>
        <translation>UPRI</translation>
    </message>
    <message>
        <source>Uniform probabilistic Rand index</source>
        <translation>均匀概率 Rand 指数</translation>
    </message>
    <message>
        <source>APRI</source>
        <translation>APRI</translation>
    </message>
    <message>
        <source>Area-weighted probabilistic Rand index</source>
        <translation>面积加权概率 Rand 指数</translation>
    </message>
    <message>
        <source>LI</source>
        <translation>LI</translation>
    </message>
    <message>
        <source>Likelihood index</source>
        <translation>似然指数</translation>
    </message>
    <message>
        <source>ULI</source>
        <translation>ULI</translation>
    </message>
    <message>
        <source>Uniform likelihood index</source>
        <translation>均匀似然指数</translation>
    </message>
    <message>
        <source>ALI</source>
        <translation>ALI</translation>
    </message>
    <message>
        <source>Area-weighted likelihood index</source>
        <translation>面积加权似然指数</translation>
    </message>
    <message>
        <source>ARI</source>
        <translation>ARI</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>调整 Rand 指数</translation>
    </message>
    <message>
        <source>VI</source>
        <translation>VI</translation>
    </message>
    <message>
        <source>VI split</source>
        <translation>VI 分裂</translation>
    </message>
    <message>
        <source>Information in false splits</source>
        <translation>错误分裂的信息量</translation>
    </message>
    <message>
        <source>VI merge</source>
        <translation>VI 合并</translation>
    </message>
    <message>
        <source>Information in false merges</source>
        <translation>错误合并的信息量</translation>
    </message>
    <message>
        <source>GCE</source>
        <translation>GCE</translation>
    </message>
    <message>
        <source>Global consistency error</source>
        <translation>全局一致性误差</translation>
    </message>
    <message>
        <source>LCE</source>
        <translation>LCE</translation>
    </message>
    <message>
        <source>Local consistency error</source>
        <translation>局部一致性误差</translation>
    </message>
    <message>
        <source>Segmentation covering</source>
        <translation>分割覆盖率</translation>
    </message>
    <message>
        <source>Boundary P</source>
        <translation>边界 P</translation>
    </message>
    <message>
        <source>Boundary precision</source>
        <translation>边界精确率</translation>
    </message>
    <message>
        <source>Boundary R</source>
        <translation>边界 R</translation>
    </message>
    <message>
        <source>Boundary recall</source>
        <translation>边界召回率</translation>
    </message>
    <message>
        <source>Boundary F-measure</source>
        <translation>边界 F 值</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>像素准确率</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Mean intersection over union</source>
        <translation>平均交并比</translation>
    </message>
    <message>
        <source>Each class&apos;s intersection over union, averaged over the classes present in either map.</source>
        <translation>各类别的交并比，对任一张图中出现的类别取平均。</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Mean Dice coefficient</source>
        <translation>平均 Dice 系数</translation>
    </message>
    <message>
        <source>Each class&apos;s intersection over its mean area, averaged over the classes present in either map.</source>
        <translation>各类别的交集除以其平均面积，对任一张图中出现的类别取平均。</translation>
    </message>
    <message>
        <source>HD95</source>
        <translation>HD95</translation>
    </message>
    <message>
        <source>95% Hausdorff distance</source>
        <translation>95% Hausdorff 距离</translation>
    </message>
    <message>
        <source>The distance in pixels within which 95% of a class&apos;s outline lies from its outline in the other map, in the worse direction, averaged over the classes present in both.</source>
        <translation>某类别 95% 的轮廓与它在另一张图中的轮廓相距不超过的像素数，取较差的方向，再对两张图共有的类别取平均。</translation>
    </message>
    <message>
        <source>There is no metric “%1”. The metrics are %2.</source>
        <translation>没有指标“%1”。可用的指标有：%2。</translation>
    </message>
    <message>
        <source>“%1” is a built-in metric; choose another name.</source>
        <translation>“%1”是内置指标；请另选名称。</translation>
    </message>
    <message>
        <source>There is nothing to compare.</source>
        <translation>没有可比较的内容。</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved.</source>
        <translation>%1 在项目保存之后已被更改。</translation>
    </message>
    <message>
        <source>%1 has the size %2, but the left view %3 has %4. A stereo pair and its disparities must have one size.</source>
        <translation>%1 的尺寸为 %2，而左视图 %3 为 %4。立体图像对及其视差必须尺寸相同。</translation>
    </message>
    <message>
        <source>Saving this project</source>
        <translation>保存此项目</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>Chains disagree</source>
        <translation>各链不一致</translation>
    </message>
    <message>
        <source>Not moving</source>
        <translation>链停滞不动</translation>
    </message>
    <message>
        <source>One chain only</source>
        <translation>只有一条链</translation>
    </message>
    <message>
        <source>The widest filter of the level set. At 0 there is none, and pixels move one by one.</source>
        <translation>水平集最宽的滤波器。为 0 时不做滤波，像素逐个移动。</translation>
    </message>
    <message>
        <source>Proposal bias</source>
        <translation>提议偏置</translation>
    </message>
    <message>
        <source>What steers the proposals. It changes how fast the chain mixes, not the posterior.</source>
        <translation>由什么引导提议。它只改变链混合的快慢，不改变后验。</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Curvature only</source>
        <translation>仅曲率</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>How much each pixel&apos;s evidence counts. Lower values give more varied samples.</source>
        <translation>每个像素的证据有多大分量。值越小，样本越多样。</translation>
    </message>
    <message>
        <source>The energy of one pixel of boundary. Higher values give fewer, smoother outlines.</source>
        <translation>每像素边界的能量。值越大，轮廓越少、越平滑。</translation>
    </message>
    <message>
        <source>Region model</source>
        <translation>区域模型</translation>
    </message>
    <message>
        <source>Whether a region has one main colour or any mixture of colours.</source>
        <translation>区域是只有一种主色，还是可以混合任意颜色。</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Sampling needs 2 to %1 labels, and the input and strokes have %2.</source>
        <translation>采样需要 2 到 %1 个标签，而输入和笔画共有 %2 个。</translation>
    </message>
    <message>
        <source>Largest disparity</source>
        <translation>最大视差</translation>
    </message>
    <message>
        <source>How far the nearest thing shifts between the views. With 0 it is estimated.</source>
        <translation>最近的物体在两个视图间的位移。设为 0 则自动估计。</translation>
    </message>
    <message>
        <source>Matching window</source>
        <translation>匹配窗口</translation>
    </message>
    <message>
        <source>Fill occlusions</source>
        <translation>填补遮挡</translation>
    </message>
    <message>
        <source>Solves the right view too, and fills the pixels where the two disagree from the background.</source>
        <translation>同时求解右视图，并用背景填补两者不一致的像素。</translation>
    </message>
    <message>
        <source>Matching %1 pixels at %2 disparities</source>
        <translation>在 %2 个视差上匹配 %1 个像素</translation>
    </message>
    <message>
        <source>The left and right views seem to be swapped: they match far better the other way round. If they are not, set the largest disparity (--max-disparity).</source>
        <translation>左右视图似乎放反了：对调后匹配得好得多。如果没有放反，请设置最大视差（--max-disparity）。</translation>
    </message>
    <message>
        <source>An input of %1 pixels with %2 labels</source>
        <translation>含 %1 个像素、%2 个标签的输入</translation>
    </message>
    <message>
        <source>The probability that a rough label is right; gt_prob in pydensecrf.</source>
        <translation>粗略标签正确的概率；即 pydensecrf 中的 gt_prob。</translation>
    </message>
    <message>
        <source>Every pixel of the rough labels is unlabelled. Check which value is ignored.</source>
        <translation>粗略标签中的所有像素都没有标签。请检查忽略的是哪个值。</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s name must end in .svg, .pdf or .png.</source>
        <translation>%1：图的文件名必须以 .svg、.pdf 或 .png 结尾。</translation>
    </message>
    <message>
        <source>The formula uses \%1, which cannot be typeset.</source>
        <translation>公式使用了无法排版的 \%1。</translation>
    </message>
    <message>
        <source> (%1 undefined)</source>
        <translation>（%1 个无定义）</translation>
    </message>
    <message>
        <source>It is still being computed.</source>
        <translation>仍在计算中。</translation>
    </message>
    <message>
        <source>\mathrm{LCE} = \frac{1}{N} \sum_{i} \min ( \frac{\text{pixels of } C_{i} \text{ outside } T_{i}}{\text{pixels of } C_{i}}, \, \frac{\text{pixels of } T_{i} \text{ outside } C_{i}}{\text{pixels of } T_{i}} )</source>
        <translation>\mathrm{LCE} = \frac{1}{N} \sum_{i} \min ( \frac{C_{i} \text{ 中不属于 } T_{i} \text{ 的像素数}}{C_{i} \text{ 的像素数}}, \, \frac{T_{i} \text{ 中不属于 } C_{i} \text{ 的像素数}}{T_{i} \text{ 的像素数}} )</translation>
    </message>
    <message>
        <source>\text{accept if } \, u &lt; \frac{p(x\prime )}{p(x)} \cdot \frac{q(x \mid x\prime )}{q(x\prime  \mid x)} = \text{posterior ratio} \times \text{forward-backward ratio}</source>
        <translation>\text{接受条件：} \, u &lt; \frac{p(x\prime )}{p(x)} \cdot \frac{q(x \mid x\prime )}{q(x\prime  \mid x)} = \text{后验比} \times \text{正反向比}</translation>
    </message>
    <message>
        <source>\text{out}_{i} = \sum_{j} \exp ( -\frac{\Vert f_{i} - f_{j} \Vert^{2}}{2 \sigma^{2}} ) \, v_{j} \approx \text{slice}(\text{blur}(\text{splat}(v)))_{i}</source>
        <translation>\text{输出}_{i} = \sum_{j} \exp ( -\frac{\Vert f_{i} - f_{j} \Vert^{2}}{2 \sigma^{2}} ) \, v_{j} \approx \text{切片}(\text{模糊}(\text{散布}(v)))_{i}</translation>
    </message>
    <message>
        <source>F = \frac{2 P R}{P + R} \quad \quad \text{covering} = </source>
        <translation>F = \frac{2 P R}{P + R} \quad \quad \text{覆盖率} = </translation>
    </message>
    <message>
        <source>\frac{1}{K} \sum_{k} \frac{\text{pairs that agree with truth } k}{N(N - 1)/2}</source>
        <translation>\frac{1}{K} \sum_{k} \frac{\text{与真值 } k \text{ 一致的像素对数}}{N(N - 1)/2}</translation>
    </message>
    <message>
        <source>\frac{\mathrm{RI} - \mathrm{RI}_{\text{chance}}}{1 - \mathrm{RI}_{\text{chance}}}</source>
        <translation>\frac{\mathrm{RI} - \mathrm{RI}_{\text{随机}}}{1 - \mathrm{RI}_{\text{随机}}}</translation>
    </message>
    <message>
        <source>P = \frac{\text{candidate pixels matched in any truth}}{\text{candidate boundary pixels}}</source>
        <translation>P = \frac{\text{在任一真值中得到匹配的候选像素}}{\text{候选的边界像素}}</translation>
    </message>
    <message>
        <source>R = \frac{\sum_{k} \text{matched pixels of truth } k}{\sum_{k} \text{boundary pixels of truth } k}</source>
        <translation>R = \frac{\sum_{k} \text{真值 } k \text{ 中得到匹配的像素数}}{\sum_{k} \text{真值 } k \text{ 的边界像素数}}</translation>
    </message>
    <message>
        <source>%1 must be %2, written without quotation marks.</source>
        <translation>%1 必须是%2，且不能加引号。</translation>
    </message>
    <message>
        <source>The choices have version %1, which needs a later segscope.</source>
        <translation>这些选择的版本为 %1，需要更新的 segscope。</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>red china</source>
        <translation>红瓷</translation>
    </message>
    <message>
        <source>white china</source>
        <translation>白瓷</translation>
    </message>
    <message>
        <source>Choices: %1. Images: %2.</source>
        <translation>选择：%1 次。图像：%2 幅。</translation>
    </message>
    <message>
        <source>learning did not help</source>
        <translation>学习没有帮助</translation>
    </message>
    <message>
        <source>learning helped</source>
        <translation>学习有帮助</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>%1 is among the training images too, so it is not held out.</source>
        <translation>%1 也在训练图像之中，因此不算留出。</translation>
    </message>
    <message>
        <source>%1 holds no learned metric.</source>
        <translation>%1 中没有学到的指标。</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学得</translation>
    </message>
    <message>
        <source>Learned metric</source>
        <translation>学到的指标</translation>
    </message>
    <message>
        <source>The learned metric has version %1, which needs a later segscope.</source>
        <translation>学到的指标的版本为 %1，需要更新的 segscope。</translation>
    </message>
    <message>
        <source>The learned metric has no weights.</source>
        <translation>学到的指标没有权重。</translation>
    </message>
    <message>
        <source>Learned form</source>
        <translation>学到的形式</translation>
    </message>
    <message>
        <source>Learned blend</source>
        <translation>学到的组合</translation>
    </message>
    <message>
        <source>The label compatibilities name %1 labels, and have %2 rows.</source>
        <translation>标签兼容度列出了 %1 个标签，却有 %2 行。</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Learn features where colour fails</source>
        <translation>颜色失效时，学习特征</translation>
    </message>
    <message>
        <source>Adding learned features to %1 pixels</source>
        <translation>为 %1 个像素添加学到的特征</translation>
    </message>
    <message>
        <source>A held-out image</source>
        <translation>一幅留出的图像</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练集</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Reading the images</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Segmenting the held-out images</source>
        <translation>正在分割留出的图像</translation>
    </message>
    <message>
        <source>With the learned CRF</source>
        <translation>使用学到的 CRF</translation>
    </message>
    <message>
        <source>μ: red costs more than Potts, blue less</source>
        <translation>μ：红色的代价高于 Potts，蓝色则更低</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出集</translation>
    </message>
    <message>
        <source>No CRF</source>
        <translation>不用 CRF</translation>
    </message>
    <message>
        <source>Unlearned</source>
        <translation>学习前</translation>
    </message>
    <message>
        <source>The input scores better without any CRF.</source>
        <translation>完全不用 CRF 时，输入的得分更高。</translation>
    </message>
    <message>
        <source>w₁ = %1 and w₂ = %2, with μ for %3 labels.</source>
        <translation>w₁ = %1，w₂ = %2，μ 涵盖 %3 个标签。</translation>
    </message>
    <message>
        <source>Images for training: %1. Held out: %2.</source>
        <translation>训练图像：%1 幅。留出：%2 幅。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验次数</translation>
    </message>
    <message>
        <source>Learned features as a cue</source>
        <translation>以学到的特征为线索</translation>
    </message>
    <message>
        <source>Searching the weights</source>
        <translation>正在搜索权重</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>this trial</source>
        <translation>本次试验</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Sampling the held-out images</source>
        <translation>正在对留出的图像采样</translation>
    </message>
    <message>
        <source>Sampled with the defaults</source>
        <translation>用默认设置采样</translation>
    </message>
    <message>
        <source>Sampled with the learned energy</source>
        <translation>用学到的能量采样</translation>
    </message>
    <message>
        <source>ODS ↑</source>
        <translation>ODS ↑</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>默认设置</translation>
    </message>
    <message>
        <source>β = %1, λ = %2, κ = %3 and K = %4.</source>
        <translation>β = %1，λ = %2，κ = %3，K = %4。</translation>
    </message>
    <message>
        <source>β = %1, λ = %2 and κ = %3.</source>
        <translation>β = %1，λ = %2，κ = %3。</translation>
    </message>
    <message>
        <source>Images for training: %1. Held out, and scored by short runs: %2.</source>
        <translation>训练图像：%1 幅。留出并以短时运行评分：%2 幅。</translation>
    </message>
    <message>
        <source>Segmented by colour alone</source>
        <translation>仅按颜色分割</translation>
    </message>
    <message>
        <source>With the learned features</source>
        <translation>使用学到的特征</translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation>仅颜色</translation>
    </message>
    <message>
        <source>Random filters</source>
        <translation>随机滤波器</translation>
    </message>
    <message>
        <source>Gabor bank</source>
        <translation>Gabor 滤波器组</translation>
    </message>
    <message>
        <source>Supervised layer</source>
        <translation>有监督层</translation>
    </message>
    <message>
        <source>Learned features</source>
        <translation>学到的特征</translation>
    </message>
    <message>
        <source>Held-out images scored: %1.</source>
        <translation>已评分的留出图像：%1 幅。</translation>
    </message>
    <message>
        <source>A Gabor bank, which learns no filters, does at least as well.</source>
        <translation>不学习任何滤波器的 Gabor 滤波器组，效果至少一样好。</translation>
    </message>
    <message>
        <source>Train on the project&apos;s current image, and not on all of them.</source>
        <translation>只在项目的当前图像上训练，而不是全部图像。</translation>
    </message>
    <message>
        <source>%1 of the %2 filters are oriented.</source>
        <translation>%2 个滤波器中有 %1 个具有方向性。</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>重建误差</translation>
    </message>
    <message>
        <source>Training layer %1</source>
        <translation>正在训练第 %1 层</translation>
    </message>
    <message>
        <source>On a strip held out from training, the reconstruction error goes from %1 untrained to %2.</source>
        <translation>在未参与训练的一条图像带上，重建误差由训练前的 %1 变为 %2。</translation>
    </message>
    <message>
        <source>On images held out from training, the reconstruction error goes from %1 untrained to %2.</source>
        <translation>在未参与训练的图像上，重建误差由训练前的 %1 变为 %2。</translation>
    </message>
    <message>
        <source>Comparing with other filters</source>
        <translation>正在与其他滤波器比较</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>滤波器</translation>
    </message>
    <message>
        <source>Feature maps of layer %1</source>
        <translation>第 %1 层的特征图</translation>
    </message>
    <message>
        <source>Input, and its reconstruction</source>
        <translation>输入及其重建</translation>
    </message>
    <message>
        <source>The features as colours</source>
        <translation>以颜色显示的特征</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; was learned by a newer version of segscope. Update segscope to use it.</source>
        <translation>设置“%1”是由更新版本的 segscope 学到的。请升级 segscope 后再使用。</translation>
    </message>
    <message>
        <source>The learned setting &quot;%1&quot; is damaged. Learn it again, or remove it.</source>
        <translation>学到的设置“%1”已损坏。请重新学习或将其移除。</translation>
    </message>
    <message>
        <source>RBM</source>
        <translation>RBM</translation>
    </message>
    <message>
        <source>A convolutional RBM explains whole crops, so its filters need not repeat at every shift.</source>
        <translation>卷积 RBM 解释的是整块裁剪图，因此滤波器无需在每个位移上重复。</translation>
    </message>
    <message>
        <source>Convolutional</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>On patches</source>
        <translation>基于图块</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Each further RBM learns from the pooled output of the last: a deep belief network.</source>
        <translation>后面的每个 RBM 都从前一个的池化输出中学习，构成深度信念网络。</translation>
    </message>
    <message>
        <source>In each layer.</source>
        <translation>每一层的数量。</translation>
    </message>
    <message>
        <source>Filter size</source>
        <translation>滤波器大小</translation>
    </message>
    <message>
        <source>The width of the first layer&apos;s filters.</source>
        <translation>第一层滤波器的宽度。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道轴</translation>
    </message>
    <message>
        <source>How many principal components of the features join the colours.</source>
        <translation>特征的多少个主成分与颜色一起使用。</translation>
    </message>
    <message>
        <source>Updates of each layer&apos;s filters.</source>
        <translation>每层滤波器的更新次数。</translation>
    </message>
    <message>
        <source>All 4096 labellings</source>
        <translation>全部 4096 种标记</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>From K = 1 to K = %1, PRI stays at %2, but ULI goes from %3 to %4.</source>
        <translation>从 K = 1 到 K = %1，PRI 保持在 %2，而 ULI 由 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 holds no result of “learn %2”.</source>
        <translation>%1 中没有“learn %2”的结果。</translation>
    </message>
    <message>
        <source>Steps per image</source>
        <translation>每张图像的步数</translation>
    </message>
    <message>
        <source>%1 pixels belong to no segment</source>
        <translation>%1 个像素不属于任何分割区域</translation>
    </message>
    <message>
        <source>%1 images in this COCO file match %2. Give --variable the full file_name, such as %3.</source>
        <translation>此 COCO 文件中有 %1 幅图像与 %2 匹配。请用 --variable 指定完整的 file_name，例如 %3。</translation>
    </message>
    <message>
        <source>its variables cannot be listed</source>
        <translation>无法列出其中的变量</translation>
    </message>
    <message>
        <source>the header of a variable does not match its data</source>
        <translation>某个变量的头部与其数据不符</translation>
    </message>
    <message>
        <source>the sample %1 is out of range for maxval %2</source>
        <translation>样本值 %1 超出了 maxval %2 的范围</translation>
    </message>
    <message>
        <source>fortran_order is neither True nor False</source>
        <translation>fortran_order 既不是 True 也不是 False</translation>
    </message>
    <message>
        <source>Other files with this warning (%1): %2</source>
        <translation>有此警告的其他文件（%1）：%2</translation>
    </message>
    <message>
        <source>segscope did not write this file, or it was modified since. It is kept, so the scores of its image are not saved for resuming. Pass --overwrite to replace it.</source>
        <translation>此文件不是 segscope 写入的，或写入后已被修改。文件将保留，因此对应图像的得分不会保存以供续算。使用 --overwrite 可替换它。</translation>
    </message>
    <message>
        <source>This file is kept, and does not describe these samples.</source>
        <translation>此文件将保留，它与这些样本无关。</translation>
    </message>
    <message>
        <source>Segmented: %1. Up to date: %2. Without an input: %3. Edited and kept: %4. Failed: %5.</source>
        <translation>已分割：%1。已是最新：%2。无输入：%3。已编辑并保留：%4。失败：%5。</translation>
    </message>
    <message>
        <source>The directory %1 cannot be created: %2.</source>
        <translation>无法创建目录 %1：%2。</translation>
    </message>
    <message>
        <source>segscope did not write these files, or they were modified since: %1. They are kept. Pass --overwrite to replace them, or choose another output directory.</source>
        <translation>这些文件不是 segscope 写入的，或写入后已被修改：%1。文件将保留。请使用 --overwrite 替换它们，或选择其他输出目录。</translation>
    </message>
    <message>
        <source>%1 was modified after segscope wrote it, and is kept. Pass --overwrite to replace it, or choose another output directory.</source>
        <translation>%1 在 segscope 写入后已被修改，将保留。请使用 --overwrite 替换它，或选择其他输出目录。</translation>
    </message>
    <message>
        <source>%1 was not written by segscope, and is kept. Pass --overwrite to replace it, or choose another output directory.</source>
        <translation>%1 不是 segscope 写入的，将保留。请使用 --overwrite 替换它，或选择其他输出目录。</translation>
    </message>
    <message>
        <source>%1 is the path of two outputs. Give each output its own path.</source>
        <translation>%1 是两个输出的路径。请为每个输出指定各自的路径。</translation>
    </message>
    <message>
        <source>%1: ODS %2</source>
        <translation>%1：ODS %2</translation>
    </message>
    <message>
        <source>%1: ODS %2. %3</source>
        <translation>%1：ODS %2。%3</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>Σ area²</source>
        <translation>Σ 面积²</translation>
    </message>
    <message>
        <source>A model in the project cannot be read, and is not used. %1</source>
        <translation>项目中的某个模型无法读取，因此未被使用。%1</translation>
    </message>
    <message>
        <source>Appearance std. dev.</source>
        <translation>外观核标准差</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the appearance kernel; sxy of addPairwiseBilateral in pydensecrf.</source>
        <translation>外观核的空间标准差；即 pydensecrf 中 addPairwiseBilateral 的 sxy。</translation>
    </message>
    <message>
        <source>Smoothness std. dev.</source>
        <translation>平滑核标准差</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the smoothness kernel; sxy of addPairwiseGaussian in pydensecrf.</source>
        <translation>平滑核的空间标准差；即 pydensecrf 中 addPairwiseGaussian 的 sxy。</translation>
    </message>
    <message>
        <source>Appearance weight</source>
        <translation>外观核权重</translation>
    </message>
    <message>
        <source>The weight of the appearance kernel, which links pixels of similar colour; compat of addPairwiseBilateral in pydensecrf.</source>
        <translation>外观核（连接颜色相近的像素）的权重；即 pydensecrf 中 addPairwiseBilateral 的 compat。</translation>
    </message>
    <message>
        <source>Smoothness weight</source>
        <translation>平滑核权重</translation>
    </message>
    <message>
        <source>The weight of the smoothness kernel, which links nearby pixels; compat of addPairwiseGaussian in pydensecrf.</source>
        <translation>平滑核（连接邻近像素）的权重；即 pydensecrf 中 addPairwiseGaussian 的 compat。</translation>
    </message>
    <message>
        <source>The weight of the smoothness term between adjacent cells; lambda in OpenCV.</source>
        <translation>相邻单元之间平滑项的权重；即 OpenCV 中的 lambda。</translation>
    </message>
    <message>
        <source>The maximum number of conjugate gradient iterations; num_iter in OpenCV.</source>
        <translation>共轭梯度迭代的最大次数；即 OpenCV 中的 num_iter。</translation>
    </message>
    <message>
        <source>Spatial std. dev.</source>
        <translation>空间标准差</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the filter. Large values take no more time.</source>
        <translation>滤波器的空间标准差。较大的值不会增加耗时。</translation>
    </message>
    <message>
        <source>Maximum cycles</source>
        <translation>最大循环次数</translation>
    </message>
    <message>
        <source>Sampling a CRF with such small standard deviations</source>
        <translation>对标准差如此小的 CRF 采样</translation>
    </message>
    <message>
        <source>One chain cannot reveal that it is trapped in a mode. Use at least 2 chains to assess convergence.</source>
        <translation>单条链无法显示其是否困在某个模态中。请至少使用 2 条链来评估收敛性。</translation>
    </message>
    <message>
        <source>Shape scale</source>
        <translation>形状尺度</translation>
    </message>
    <message>
        <source>The maximum number of regions in a sample. A region may be disconnected.</source>
        <translation>一个样本中区域的最大数量。区域可以不连通。</translation>
    </message>
    <message>
        <source>Data weight</source>
        <translation>数据项权重</translation>
    </message>
    <message>
        <source>Boundary length weight</source>
        <translation>边界长度权重</translation>
    </message>
    <message>
        <source>Contrast sensitivity</source>
        <translation>对比度敏感度</translation>
    </message>
    <message>
        <source>The fraction by which the boundary cost is reduced along an image edge.</source>
        <translation>边界代价沿图像边缘降低的比例。</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian window that aggregates the matching costs.</source>
        <translation>用于聚合匹配代价的高斯窗口的标准差。</translation>
    </message>
    <message>
        <source>Colour weight</source>
        <translation>颜色权重</translation>
    </message>
    <message>
        <source>The weight of the colour likelihood estimated from each label&apos;s strokes.</source>
        <translation>根据各标签笔画估计的颜色似然的权重。</translation>
    </message>
    <message>
        <source>Distance weight</source>
        <translation>距离权重</translation>
    </message>
    <message>
        <source>The weight of the geodesic distance to each label&apos;s strokes.</source>
        <translation>到各标签笔画的测地距离的权重。</translation>
    </message>
    <message>
        <source>Label confidence</source>
        <translation>标签置信度</translation>
    </message>
    <message>
        <source>an integer from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>No ground truth is enabled.</source>
        <translation>未启用任何真值。</translation>
    </message>
    <message>
        <source>Also score a segmentation with one region per pixel.</source>
        <translation>同时为每像素一个区域的分割评分。</translation>
    </message>
    <message>
        <source>Also score a regular 4×4 grid.</source>
        <translation>同时为规则的 4×4 网格评分。</translation>
    </message>
    <message>
        <source>The baseline “%1” requires --image.</source>
        <translation>基线“%1”需要 --image。</translation>
    </message>
    <message>
        <source>Each annotator (leave-one-out)</source>
        <translation>每位标注者（留一法）</translation>
    </message>
    <message>
        <source>Also score each ground truth against the others.</source>
        <translation>同时用其余真值为每个真值评分。</translation>
    </message>
    <message>
        <source>%1 is the hierarchy of an image of size %2; expected %3.</source>
        <translation>%1 是尺寸为 %2 的图像的层次结构，而应为 %3。</translation>
    </message>
    <message>
        <source>The values to filter. The image is always the guide.</source>
        <translation>要滤波的值。引导图始终是原图像。</translation>
    </message>
    <message>
        <source>Learned feature weight</source>
        <translation>学习特征权重</translation>
    </message>
    <message>
        <source>The weight of learned features relative to colour. 0 disables them.</source>
        <translation>学习特征相对于颜色的权重。0 表示禁用。</translation>
    </message>
    <message>
        <source>The inference algorithm that computes labels from the unary costs.</source>
        <translation>由一元代价计算标签的推断算法。</translation>
    </message>
    <message>
        <source>Mean-field inference in a fully connected CRF with Gaussian kernels.</source>
        <translation>在带高斯核的全连接 CRF 中进行平均场推断。</translation>
    </message>
    <message>
        <source>The cost per pixel of boundary length in a uniform area of the image.</source>
        <translation>在图像均匀区域内，每像素边界长度的代价。</translation>
    </message>
    <message>
        <source>The fraction by which the boundary cost is reduced at an image edge.</source>
        <translation>边界代价在图像边缘处降低的比例。</translation>
    </message>
    <message>
        <source>Minimises a contrast-sensitive Potts energy; exact for two labels.</source>
        <translation>最小化对比度敏感的 Potts 能量；两个标签时为精确解。</translation>
    </message>
    <message>
        <source>Sequential mean-field updates on the 8-connected pixel grid.</source>
        <translation>在八连通像素网格上依次进行平均场更新。</translation>
    </message>
    <message>
        <source>%1 has the size %2, but the ground truth has %3.</source>
        <translation>%1 的尺寸为 %2，而真值为 %3。</translation>
    </message>
    <message>
        <source>An annotator, scored against the other ground truths.</source>
        <translation>一位标注者，以其余真值为标准评分。</translation>
    </message>
    <message>
        <source>Equals the ground truth %1, so it is scored against itself.</source>
        <translation>与真值 %1 相同，因此是在和自身比较。</translation>
    </message>
    <message>
        <source>A disagreement map requires at least 2 ground truths; got %1.</source>
        <translation>分歧图至少需要 2 个真值，实际为 %1 个。</translation>
    </message>
    <message>
        <source>The dense CRF sampler requires an input or strokes. The other samplers also work on an image alone.</source>
        <translation>全连接 CRF 采样器需要输入或笔画。其他采样器也可只用图像。</translation>
    </message>
    <message>
        <source>The dense CRF sampler does not support label compatibilities. Clear them, or use another sampler.</source>
        <translation>全连接 CRF 采样器不支持标签兼容度。请将其清除，或改用其他采样器。</translation>
    </message>
    <message>
        <source>The approximate number of superpixels. More superpixels resolve finer detail, but the chains mix more slowly.</source>
        <translation>超像素的大致数量。超像素越多，细节越精细，但链的混合越慢。</translation>
    </message>
    <message>
        <source>The number of independent Markov chains. More chains make the convergence diagnostics more reliable.</source>
        <translation>独立马尔可夫链的数量。链越多，收敛诊断越可靠。</translation>
    </message>
    <message>
        <source>× default</source>
        <translation>× 默认值</translation>
    </message>
    <message>
        <source>The length of the warm-up (burn-in), whose draws are discarded.</source>
        <translation>预热（burn-in）的长度，其间的抽样会被丢弃。</translation>
    </message>
    <message>
        <source>Reference size of β and λ</source>
        <translation>β 和 λ 的参考尺寸</translation>
    </message>
    <message>
        <source>β and λ are rescaled from an image of this size to the actual size. 0 disables rescaling.</source>
        <translation>β 和 λ 会从此尺寸的图像换算到实际尺寸。0 表示不换算。</translation>
    </message>
    <message>
        <source>Split into connected components</source>
        <translation>拆分为连通分量</translation>
    </message>
    <message>
        <source>Score each 4-connected component of a label as a separate region.</source>
        <translation>把标签的每个四连通分量当作单独的区域评分。</translation>
    </message>
    <message>
        <source>The maximum distance between matched boundary pixels, as a fraction of the image diagonal.</source>
        <translation>相互匹配的边界像素之间的最大距离，以图像对角线的比例表示。</translation>
    </message>
    <message>
        <source>Scores are means over the ground truths; boundary counts are pooled.</source>
        <translation>得分是各真值上的平均值；边界计数则汇总计算。</translation>
    </message>
    <message>
        <source>A pixel ignored in any ground truth is excluded; a candidate&apos;s unlabelled pixels count as one more region, or as misclassified.</source>
        <translation>在任一真值中被忽略的像素不参与评分；候选中未标记的像素算作另一个区域，或算作分类错误。</translation>
    </message>
    <message>
        <source>Undefined scores are excluded from means and counted.</source>
        <translation>无定义的得分不计入平均值，但会被计数。</translation>
    </message>
    <message>
        <source>An annotator is scored against the other ground truths only.</source>
        <translation>标注者只以其余真值为标准评分。</translation>
    </message>
    <message>
        <source>A ucm2 must have the size (2W+1)×(2H+1); got %1.</source>
        <translation>ucm2 的尺寸必须为 (2W+1)×(2H+1)，实际为 %1。</translation>
    </message>
    <message>
        <source>The ucm2 contains NaN or infinity.</source>
        <translation>ucm2 含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>None of the %1 images in this COCO file is called %2. Select one with --variable.</source>
        <translation>此 COCO 文件的 %1 幅图像中没有名为 %2 的。请用 --variable 选择一幅。</translation>
    </message>
    <message>
        <source>Animated GIFs are not supported. Save one frame as a separate file.</source>
        <translation>不支持 GIF 动画。请将其中一帧另存为单独的文件。</translation>
    </message>
    <message>
        <source>Classes are numbered in the alphabetical order of all names in this directory&apos;s files. Add a class_names.txt there to set another order.</source>
        <translation>类别按此目录各文件中所有名称的字母顺序编号。在该目录添加 class_names.txt 可指定其他顺序。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the class list, and was assigned the id %2.</source>
        <translation>“%1”不在类别列表中，已分配编号 %2。</translation>
    </message>
    <message>
        <source>The array&apos;s dtype must be numeric; got &quot;%1&quot;. Save it again after .astype(&quot;float32&quot;).</source>
        <translation>数组的 dtype 必须是数值类型，实际为“%1”。请先执行 .astype(&quot;float32&quot;) 再保存。</translation>
    </message>
    <message>
        <source>The TIFF colour space must be RGB, grey or palette. Convert CMYK, Lab and other colour spaces first.</source>
        <translation>TIFF 的色彩空间必须是 RGB、灰度或调色板。请先转换 CMYK、Lab 等色彩空间。</translation>
    </message>
    <message>
        <source>The pages of this TIFF differ in size or bit depth. Save one page as a separate file.</source>
        <translation>此 TIFF 各页的尺寸或位深不一致。请将其中一页另存为单独的文件。</translation>
    </message>
    <message>
        <source>The JSON has neither the key &quot;shapes&quot; (labelme) nor &quot;annotations&quot; (COCO).</source>
        <translation>此 JSON 既没有键“shapes”（labelme），也没有键“annotations”（COCO）。</translation>
    </message>
    <message>
        <source>Expected a file; got a directory.</source>
        <translation>应为文件，实际为目录。</translation>
    </message>
    <message>
        <source>unexpected end of file</source>
        <translation>文件意外结束</translation>
    </message>
    <message>
        <source>Parsing this JSON file</source>
        <translation>解析此 JSON 文件</translation>
    </message>
    <message>
        <source>The top-level JSON value must be an object.</source>
        <translation>JSON 的顶层值必须是对象。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or is not a number.</source>
        <translation>“%1”缺失或不是数字。</translation>
    </message>
    <message>
        <source>Labels must be integers below 2³¹; got %3 at row %1, column %2. Pass class scores with --probabilities or --logits.</source>
        <translation>标签必须是小于 2³¹ 的整数，而第 %1 行第 %2 列为 %3。类别得分请用 --probabilities 或 --logits 传入。</translation>
    </message>
    <message>
        <source>This appears to be a photo or an overlay, not a label map: it has hundreds of colours or more (%1). A label map has one constant colour or value per region.</source>
        <translation>这似乎是照片或叠加图，而非标签图：它有数百种以上的颜色（%1）。标签图的每个区域只有一种恒定的颜色或数值。</translation>
    </message>
    <message>
        <source>This is a binary mask with JPEG or anti-aliasing artefacts. Its %1 grey levels were thresholded at 128 into two labels.</source>
        <translation>这是带有 JPEG 或抗锯齿伪影的二值掩码。其 %1 个灰度级已按阈值 128 分为两个标签。</translation>
    </message>
    <message>
        <source>A label map must be grey or colour-coded; got %1 channels. Pass class scores with --probabilities or --logits.</source>
        <translation>标签图必须是灰度图或颜色编码图，实际有 %1 个通道。类别得分请用 --probabilities 或 --logits 传入。</translation>
    </message>
    <message>
        <source>The file has %1 classes or maps; the limit is %2.</source>
        <translation>文件含有 %1 个类别或标签图，上限为 %2。</translation>
    </message>
    <message>
        <source>The file is a stack of %1 planes (pages). Select one with --plane, from 0 to %2.</source>
        <translation>该文件是含 %1 个平面（页）的堆栈。请用 --plane 选择其一，范围为 0 到 %2。</translation>
    </message>
    <message>
        <source>The shape %1 is ambiguous: the class axis could be the first or the last. Pass %2 first or last.</source>
        <translation>形状 %1 有歧义：类别轴可能是第一个或最后一个。请传入 %2 first 或 last。</translation>
    </message>
    <message>
        <source>The file contains no numeric array with at least 2 dimensions.</source>
        <translation>文件中没有至少二维的数值数组。</translation>
    </message>
    <message>
        <source>There is no array called %1. --variable must be one of: %2.</source>
        <translation>没有名为 %1 的数组。--variable 必须是以下之一：%2。</translation>
    </message>
    <message>
        <source>The file contains several arrays. Select one with --variable: %1.</source>
        <translation>文件含有多个数组。请用 --variable 选择其一：%1。</translation>
    </message>
    <message>
        <source>An array may have at most 4 dimensions; got the shape %1.</source>
        <translation>数组最多只能有 4 维，实际形状为 %1。</translation>
    </message>
    <message>
        <source>Rotated to match the image&apos;s EXIF orientation.</source>
        <translation>已按图像的 EXIF 方向旋转。</translation>
    </message>
    <message>
        <source>Assumed to match the image after its EXIF rotation.</source>
        <translation>假定与经 EXIF 旋转后的图像一致。</translation>
    </message>
    <message>
        <source>The file declares the shape %1, which is negative or exceeds the limit of 10¹¹ values.</source>
        <translation>文件声明的形状 %1 为负，或超过了 10¹¹ 个值的上限。</translation>
    </message>
    <message>
        <source>Width and height must be positive; got %1×%2.</source>
        <translation>宽和高必须为正，实际为 %1×%2。</translation>
    </message>
    <message>
        <source>The array contains %1 %2 values, the first at row %3, column %4, channel %5 (zero-based).</source>
        <translation>数组含有 %1 个 %2 值，第一个位于第 %3 行、第 %4 列、第 %5 通道（从 0 计）。</translation>
    </message>
    <message>
        <source>%1 contains no images, arrays or annotations.</source>
        <translation>%1 中没有图像、数组或标注。</translation>
    </message>
    <message>
        <source>Unpaired files that were skipped (%1): %2</source>
        <translation>未配对而被跳过的文件（%1 个）：%2</translation>
    </message>
    <message>
        <source>Stored values from %1 to %2 are scaled to intensities 0 to 255, at full precision.</source>
        <translation>存储值 %1 到 %2 以完整精度缩放为强度 0 到 255。</translation>
    </message>
    <message>
        <source>The alpha channel is ignored.</source>
        <translation>已忽略 Alpha 通道。</translation>
    </message>
    <message>
        <source>Its %1 pages or arrays are read as separate maps; --plane or --variable selects one.</source>
        <translation>其中的 %1 个页面或数组被读取为独立的标签图；可用 --plane 或 --variable 选择其一。</translation>
    </message>
    <message>
        <source>This image has a colour palette, so it contains labels. Pass it with --labels.</source>
        <translation>此图像带调色板，因此所含的是标签。请用 --labels 传入。</translation>
    </message>
    <message>
        <source>Probabilities must be between 0 and 1; got values from %1 to %2. Pass logits or log probabilities with --logits, costs with --costs, and class ids with --labels.</source>
        <translation>概率必须在 0 到 1 之间，实际取值为 %1 到 %2。logits 或对数概率请用 --logits 传入，代价用 --costs，类别编号用 --labels。</translation>
    </message>
    <message>
        <source>Line %1: expected a number; got &quot;%2&quot;.</source>
        <translation>第 %1 行：应为数字，实际为“%2”。</translation>
    </message>
    <message>
        <source>Line %1 has %2 numbers, but the first row has %3.</source>
        <translation>第 %1 行有 %2 个数，而第一行有 %3 个。</translation>
    </message>
    <message>
        <source>The file contains no numbers.</source>
        <translation>文件中没有数字。</translation>
    </message>
    <message>
        <source>A matrix must have 2 dimensions; got the shape %1.</source>
        <translation>矩阵必须是二维的，实际形状为 %1。</translation>
    </message>
    <message>
        <source>An edge map must have 1 channel; got %1.</source>
        <translation>边缘图必须只有 1 个通道，实际为 %1 个。</translation>
    </message>
    <message>
        <source>Edge strengths must be between 0 and 1; got %1.</source>
        <translation>边缘强度必须在 0 到 1 之间，实际为 %1。</translation>
    </message>
    <message>
        <source>The matrix contains NaN or infinity.</source>
        <translation>矩阵含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>%1: the label %2 has no colour code in an RGB PNG. Save as .tif or .npy.</source>
        <translation>%1：标签 %2 在 RGB PNG 中没有对应的颜色编码。请保存为 .tif 或 .npy。</translation>
    </message>
    <message>
        <source>%1: the extension of a label map must be .png, .tif or .npy.</source>
        <translation>%1：标签图的扩展名必须是 .png、.tif 或 .npy。</translation>
    </message>
    <message>
        <source>%1: the extension of an image must be .png or .npy.</source>
        <translation>%1：图像的扩展名必须是 .png 或 .npy。</translation>
    </message>
    <message>
        <source>%1: a PNG stores only grey or RGB integers from 0 to 65535, which cannot represent this image. Save as .npy.</source>
        <translation>%1：PNG 只能存储 0 到 65535 的灰度或 RGB 整数，无法表示此图像。请保存为 .npy。</translation>
    </message>
    <message>
        <source>The ground truth has no labelled pixels.</source>
        <translation>真值中没有已标注的像素。</translation>
    </message>
    <message>
        <source>The form weights a region pair by the areas to the powers %1 and %2, and pairs within one region by a further factor of %3. Its loss exponent is %4 (0 is logarithmic, 1 is linear).</source>
        <translation>该形式按面积的 %1 次幂和 %2 次幂为区域对加权，同一区域内的像素对再乘以 %3。其损失指数为 %4（0 为对数损失，1 为线性损失）。</translation>
    </message>
    <message>
        <source>Fitted to human judgements; 1 is perfect. %1</source>
        <translation>根据人工判断拟合；1 为完美。%1</translation>
    </message>
    <message>
        <source>It is a weighted sum of %1. %2</source>
        <translation>它是 %1 的加权和。%2</translation>
    </message>
    <message>
        <source>The learned metric has a weight for “%1”, which is not a supported metric.</source>
        <translation>学得指标含有“%1”的权重，但不支持该指标。</translation>
    </message>
    <message>
        <source>--figure must be one of %2; got “%1”.</source>
        <translation>--figure 必须是 %2 之一；实际为“%1”。</translation>
    </message>
    <message>
        <source>The approximate number of tiles that cover the image, from 1 to one per pixel.</source>
        <translation>覆盖图像的大致块数，从 1 块到每个像素一块。</translation>
    </message>
    <message>
        <source>A single region has zero error: GCE %2, LCE %3. But VI is %4 bits.</source>
        <translation>单一区域的误差为零：GCE %2，LCE %3。但 VI 为 %4 比特。</translation>
    </message>
    <message>
        <source>One region per pixel has zero error: GCE %2, LCE %3. But VI is %4 bits.</source>
        <translation>每个像素一个区域的误差为零：GCE %2，LCE %3。但 VI 为 %4 比特。</translation>
    </message>
    <message>
        <source>%1 tiles: GCE %2, LCE %3, VI %4 bits. Move the slider to either end.</source>
        <translation>%1 块：GCE %2，LCE %3，VI %4 比特。请把滑块移到任一端。</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Candidate: a regular grid</source>
        <translation>候选：规则网格</translation>
    </message>
    <message>
        <source>Annotators segment at different levels of detail, so GCE and LCE do not penalise refinement. But every ground truth refines a single region, and one region per pixel refines every ground truth. Test any metric on both degenerate cases.</source>
        <translation>标注者的分割粒度各不相同，因此 GCE 和 LCE 不惩罚细分。但任何真值都是单一区域的细分，而每个像素一个区域又是任何真值的细分。请用这两种退化情形检验每个指标。</translation>
    </message>
    <message>
        <source>The label that a click assigns to a pixel.</source>
        <translation>单击时赋给像素的标签。</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>separated</source>
        <translation>分开</translation>
    </message>
    <message>
        <source>disagree</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Ground truth T: click to paint</source>
        <translation>真值 T：单击涂色</translation>
    </message>
    <message>
        <source>Agreement on each pixel pair</source>
        <translation>各像素对是否一致</translation>
    </message>
    <message>
        <source>\mathrm{RI} = \frac{\text{pairs joined in both} + \text{pairs separated in both}}{N(N - 1)/2} \quad \quad \mathrm{VI} = H(T \mid C) + H(C \mid T)</source>
        <translation>\mathrm{RI} = \frac{\text{都合并的像素对} + \text{都分开的像素对}}{N(N - 1)/2} \quad \quad \mathrm{VI} = H(T \mid C) + H(C \mid T)</translation>
    </message>
    <message>
        <source>How do you compare segmentations with arbitrary labels?</source>
        <translation>如何比较标签任意的两个分割？</translation>
    </message>
    <message>
        <source>A map either joins or separates each pixel pair. The Rand index is the fraction of pairs on which both maps agree, so it is invariant to permuting the labels. The variation of information is the sum of the two conditional entropies.</source>
        <translation>一幅图对每个像素对要么合并，要么分开。Rand 指数是两幅图判断一致的像素对所占比例，因此不随标签置换而变。信息变差是两个条件熵之和。</translation>
    </message>
    <message>
        <source>Add two degenerate cases</source>
        <translation>加入两种退化情形</translation>
    </message>
    <message>
        <source>Add a single region, and one region per pixel.</source>
        <translation>加入单一区域以及每个像素一个区域的候选。</translation>
    </message>
    <message>
        <source>Open an image with its ground truth first. The lesson uses its candidates from Rank.</source>
        <translation>请先打开一幅带真值的图像。本课使用它在“排名”中的候选。</translation>
    </message>
    <message>
        <source>Ground truths: click to toggle</source>
        <translation>真值：单击可切换</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ with your ranking: %1.</source>
        <translation>与你的排序的 Spearman ρ：%1。</translation>
    </message>
    <message>
        <source>%1: error map of %2</source>
        <translation>%1：%2 的误差图</translation>
    </message>
    <message>
        <source>This lesson needs at least 2 candidates. Add some in Rank, or add the two degenerate cases.</source>
        <translation>本课至少需要 2 个候选。请在“排名”中添加，或加入两种退化情形。</translation>
    </message>
    <message>
        <source>\rho = 1 - \frac{6}{n(n^{2} - 1)} \sum_{c} (\text{your rank}_{c} - \text{its rank}_{c})^{2}</source>
        <translation>\rho = 1 - \frac{6}{n(n^{2} - 1)} \sum_{c} (\text{你的名次}_{c} - \text{指标的名次}_{c})^{2}</translation>
    </message>
    <message>
        <source>Each metric weights the kinds of error differently. Where the lines cross, two metrics disagree, so the best method can depend on the metric and on the ground truths. Report several metrics, and inspect the segmentations.</source>
        <translation>各指标对不同错误的权重不同。连线交叉处表示两个指标意见不一，因此最佳方法可能取决于指标和真值。请报告多个指标，并查看分割结果。</translation>
    </message>
    <message>
        <source>Kernel at the dot</source>
        <translation>圆点处的核</translation>
    </message>
    <message>
        <source>The tail is recovered, but the starfish is mislabelled. Decrease θα.</source>
        <translation>鱼尾被找回，但海星被误标。请减小 θα。</translation>
    </message>
    <message>
        <source>Both the tail and the starfish are labelled correctly.</source>
        <translation>鱼尾和海星都标注正确。</translation>
    </message>
    <message>
        <source>Both the tail and the starfish are mislabelled.</source>
        <translation>鱼尾和海星都被误标。</translation>
    </message>
    <message>
        <source>The starfish is labelled correctly, but the tail is missed.</source>
        <translation>海星标注正确，但鱼尾被漏掉。</translation>
    </message>
    <message>
        <source>θα and θβ are the spatial and colour standard deviations of the appearance kernel. θγ is that of the smoothness kernel, which removes noise and rounds corners. The CRF uses only colour and distance, so it cannot tell a tail from a starfish.</source>
        <translation>θα 和 θβ 是外观核的空间标准差和颜色标准差。θγ 是平滑核的标准差，该核会去除噪声并使棱角变圆。CRF 只利用颜色和距离，因此无法区分鱼尾和海星。</translation>
    </message>
    <message>
        <source>The weight of the pairwise Potts term.</source>
        <translation>成对 Potts 项的权重。</translation>
    </message>
    <message>
        <source>The number of mean-field updates.</source>
        <translation>平均场更新的次数。</translation>
    </message>
    <message>
        <source>The total number of samples from four Gibbs chains.</source>
        <translation>四条 Gibbs 链的样本总数。</translation>
    </message>
    <message>
        <source>Unary P(orange)</source>
        <translation>一元 P(橙色)</translation>
    </message>
    <message>
        <source>Mean field and exact inference</source>
        <translation>平均场与精确推断</translation>
    </message>
    <message>
        <source>With twelve fully connected pixels, the posterior can be enumerated. Strong coupling makes it bimodal: nearly all orange or nearly all blue. Mean field assumes independent pixels, so it picks one mode and is overconfident. Sampling is slower, but covers both modes.</source>
        <translation>只有十二个全连接像素时，后验可以穷举。强耦合使其呈双峰：几乎全橙或几乎全蓝。平均场假设像素相互独立，因此只选中一个峰且过于自信。采样较慢，但能覆盖两个峰。</translation>
    </message>
    <message>
        <source>The strength of the gradient term: 0 is an unbiased proposal, and 1 is the Langevin drift.</source>
        <translation>梯度项的强度：0 为无偏提议，1 为 Langevin 漂移。</translation>
    </message>
    <message>
        <source>State and true disc</source>
        <translation>当前状态与真实圆盘</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Proposed flips (white)</source>
        <translation>提议翻转（白色）</translation>
    </message>
    <message>
        <source>Their stationary distribution</source>
        <translation>其平稳分布</translation>
    </message>
    <message>
        <source>What does a gradient-biased proposal cost?</source>
        <translation>沿梯度偏置的提议有何代价？</translation>
    </message>
    <message>
        <source>A biased proposal lowers the energy, which raises the posterior ratio. But it makes the reverse move less likely than the forward move, which lowers the forward-backward (Hastings) ratio. Without that ratio, the chain concentrates too much on the mode.</source>
        <translation>有偏提议会降低能量，从而提高后验比；但它使反向移动的概率低于正向移动，从而降低前向-后向（Hastings）比。若省略该比值，链会过度集中于众数。</translation>
    </message>
    <message>
        <source>The fraction of the image that the object covers.</source>
        <translation>物体占图像的比例。</translation>
    </message>
    <message>
        <source>The fraction of background pixels that wrongly get the object&apos;s label.</source>
        <translation>被误标为物体的背景像素比例。</translation>
    </message>
    <message>
        <source>No metric prefers a single region here. Drag the dot out of the blue area.</source>
        <translation>此处没有指标偏好单一区域。请把圆点拖出蓝色区域。</translation>
    </message>
    <message>
        <source>Which is worse: label noise, or missing the object?</source>
        <translation>哪个更糟：标签噪声，还是漏掉物体？</translation>
    </message>
    <message>
        <source>In the blue areas, finding the object with noise scores higher than a single region. PRI weights regions by their pixel pairs, so a small object hardly counts. UPRI and ULI weight all region pairs equally, and APRI lies in between.</source>
        <translation>在蓝色区域内，带噪声地找到物体的得分高于单一区域。PRI 按像素对数为区域加权，因此小物体几乎不起作用。UPRI 和 ULI 对所有区域对等权，APRI 介于两者之间。</translation>
    </message>
    <message>
        <source>The column of the impulse.</source>
        <translation>脉冲所在的列。</translation>
    </message>
    <message>
        <source>The row of the impulse.</source>
        <translation>脉冲所在的行。</translation>
    </message>
    <message>
        <source>%1 vertices represent %2 pixels. The largest error is %3% of the peak.</source>
        <translation>%1 个顶点代表 %2 个像素。最大误差为峰值的 %3%。</translation>
    </message>
    <message>
        <source>How can all pixel pairs interact in linear time?</source>
        <translation>如何在线性时间内让所有像素对相互作用？</translation>
    </message>
    <message>
        <source>Each pixel splats its value onto the vertices of its simplex, the vertices are blurred along the three lattice axes, and each pixel interpolates its result from them. A wider filter needs fewer vertices, so it is faster. With colour there are five dimensions and six vertices per simplex.</source>
        <translation>每个像素把值分配到所在单纯形的顶点上，顶点沿晶格的三个轴做模糊，每个像素再从中插值得到结果。滤波器越宽，所需顶点越少，因而越快。加入颜色后为五维，每个单纯形有六个顶点。</translation>
    </message>
    <message>
        <source>The width of the channel that joins the two lakes in the candidate.</source>
        <translation>候选中连通两个湖的水道宽度。</translation>
    </message>
    <message>
        <source>Ground truth: two lakes</source>
        <translation>真值：两个湖</translation>
    </message>
    <message>
        <source>Candidate: drag to join them</source>
        <translation>候选：拖动以连通</translation>
    </message>
    <message>
        <source>Boundary matching</source>
        <translation>边界匹配</translation>
    </message>
    <message>
        <source>Scores by strait width</source>
        <translation>得分随水道宽度的变化</translation>
    </message>
    <message>
        <source>A strait of %1 px lowers boundary F by %2, but covering by %3.</source>
        <translation>%1 像素宽的水道使边界 F 降低 %2，却使覆盖率降低 %3。</translation>
    </message>
    <message>
        <source>Boundary F counts boundary pixels, of which a strait changes only a few. But it merges two regions, which changes every pixel pair with one pixel in each lake. Evaluate edge detectors with boundary metrics, and segmentations with region metrics too.</source>
        <translation>边界 F 统计边界像素，而水道只改变其中少数几个。但它合并了两个区域，从而改变了两个像素分属两湖的所有像素对。评估边缘检测器用边界指标，评估分割还应使用区域指标。</translation>
    </message>
    <message>
        <source>Number of ground truths</source>
        <translation>真值个数</translation>
    </message>
    <message>
        <source>Each ground truth labels the band at random.</source>
        <translation>每个真值都随机标注条带。</translation>
    </message>
    <message>
        <source>The row at which the candidate separates the top from the bottom.</source>
        <translation>候选分隔上下两部分的行。</translation>
    </message>
    <message>
        <source>Ground truth %1</source>
        <translation>真值 %1</translation>
    </message>
    <message>
        <source>Frequency of “bottom”</source>
        <translation>标为“下”的频率</translation>
    </message>
    <message>
        <source>With one ground truth, ULI ranks the cuts as UPRI does. Now raise K.</source>
        <translation>只有一个真值时，ULI 对切分的排序与 UPRI 相同。现在增大 K。</translation>
    </message>
    <message>
        <source>Uncertain ground truth</source>
        <translation>不确定的真值</translation>
    </message>
    <message>
        <source>Should a metric account for annotator disagreement?</source>
        <translation>指标是否应考虑标注者之间的分歧？</translation>
    </message>
    <message>
        <source>One ground truth cannot reveal that the band is random, but several can. PRI and UPRI average over the ground truths, so K has no effect. ULI takes the logarithm of the number a that agree on each pixel pair, so it penalises disputed pairs less.</source>
        <translation>只有多个真值才能揭示条带是随机的。PRI 和 UPRI 对真值取平均，因此 K 没有影响。ULI 对每个像素对上意见一致的真值数 a 取对数，因此对有争议的像素对惩罚较轻。</translation>
    </message>
    <message>
        <source>No baseline image has the size %1.</source>
        <translation>没有尺寸为 %1 的基线图像。</translation>
    </message>
    <message>
        <source>The edge map has the size %1, but the ground truth has %2.</source>
        <translation>边缘图的尺寸为 %1，而真值为 %2。</translation>
    </message>
    <message>
        <source>The ground truths have no boundary between scored pixels.</source>
        <translation>真值在参与评分的像素之间没有边界。</translation>
    </message>
    <message>
        <source>The segmentation has the size %1, but the ground truth has %2.</source>
        <translation>分割的尺寸为 %1，而真值为 %2。</translation>
    </message>
    <message>
        <source>Every pixel is ignored in at least one ground truth.</source>
        <translation>每个像素都至少在一个真值中被忽略。</translation>
    </message>
    <message>
        <source>Class metrics are undefined when labels are split into connected components.</source>
        <translation>标签被拆分为连通分量时，类别指标无定义。</translation>
    </message>
    <message>
        <source>Scoring requires at least 1 ground truth.</source>
        <translation>评分至少需要 1 个真值。</translation>
    </message>
    <message>
        <source>The ground truths differ in size: %1 and %2.</source>
        <translation>真值的尺寸不一致：%1 和 %2。</translation>
    </message>
    <message>
        <source>Preprocessing %1 ground truths</source>
        <translation>预处理 %1 个真值</translation>
    </message>
    <message>
        <source>NPRI is undefined because the baseline&apos;s expected PRI is 1.</source>
        <translation>基线的期望 PRI 为 1，因此 NPRI 无定义。</translation>
    </message>
    <message>
        <source>The fraction of pixel pairs that the candidate and the ground truth both join or both separate. Large regions contain most pairs, so small objects have little weight.</source>
        <translation>候选与真值同时合并或同时分开的像素对所占比例。大区域包含绝大多数像素对，因此小物体的权重很低。</translation>
    </message>
    <message>
        <source>PRI rescaled so that 0 corresponds to E, the mean PRI of a baseline set&apos;s ground truths against this image&apos;s. Baseline images are weighted equally.</source>
        <translation>重新缩放的 PRI，使 0 对应 E，即基线图像集的真值相对本图真值的平均 PRI。各基线图像权重相同。</translation>
    </message>
    <message>
        <source>PRI with equal weight for every pair of ground-truth regions, so a small object counts as much as the background. A region also pairs with itself, and the weights sum to 1.</source>
        <translation>每对真值区域权重相同的 PRI，因此小物体与背景同等重要。区域也与自身配对，权重之和为 1。</translation>
    </message>
    <message>
        <source>Between PRI and UPRI: each pair of ground-truth regions is weighted by their mean area. A region also pairs with itself, and the weights sum to 1.</source>
        <translation>介于 PRI 与 UPRI 之间：每对真值区域按其平均面积加权。区域也与自身配对，权重之和为 1。</translation>
    </message>
    <message>
        <source>The geometric mean, over pixel pairs, of the fraction of ground truths that agree with the candidate. Contradicting all of them is penalised far more than contradicting some.</source>
        <translation>与候选一致的真值比例在各像素对上的几何平均。与全部真值矛盾所受的惩罚远大于与部分真值矛盾。</translation>
    </message>
    <message>
        <source>The likelihood index with UPRI&apos;s weights, which are equal for every pair of ground-truth regions and for each region with itself, and sum to 1.</source>
        <translation>采用 UPRI 权重的似然指数：每对真值区域以及每个区域与自身的权重相同，总和为 1。</translation>
    </message>
    <message>
        <source>The likelihood index with APRI&apos;s weights, which are proportional to the mean area of a pair of ground-truth regions or of a region with itself, and sum to 1.</source>
        <translation>采用 APRI 权重的似然指数：权重与每对真值区域（或区域与自身）的平均面积成正比，总和为 1。</translation>
    </message>
    <message>
        <source>The Rand index rescaled so that 0 is its expected value for random partitions with the same region sizes.</source>
        <translation>重新缩放的兰德指数，使 0 对应区域大小相同的随机划分的期望值。</translation>
    </message>
    <message>
        <source>The conditional entropy of a pixel&apos;s region in one map given its region in the other, summed over both directions, in bits.</source>
        <translation>已知像素在一幅图中的区域时，其在另一幅图中区域的条件熵，两个方向求和，单位为比特。</translation>
    </message>
    <message>
        <source>The part of VI, in bits, that is due to splitting ground-truth regions (oversegmentation).</source>
        <translation>VI 中因拆分真值区域（过分割）而产生的部分，单位为比特。</translation>
    </message>
    <message>
        <source>The part of VI, in bits, that is due to merging ground-truth regions (undersegmentation).</source>
        <translation>VI 中因合并真值区域（欠分割）而产生的部分，单位为比特。</translation>
    </message>
    <message>
        <source>How far one map is from being a refinement of the other. A single region and one region per pixel both score a perfect 0.</source>
        <translation>一幅图偏离另一幅图的细分的程度。单一区域和每像素一个区域都得到最优值 0。</translation>
    </message>
    <message>
        <source>Like GCE, but the direction of refinement may differ between pixels. It never exceeds GCE, and has the same degenerate optima.</source>
        <translation>与 GCE 类似，但细分方向可逐像素不同。它不会超过 GCE，且有相同的退化最优解。</translation>
    </message>
    <message>
        <source>Each ground-truth region&apos;s best intersection over union with a candidate region, weighted by its area.</source>
        <translation>每个真值区域与候选区域的最佳交并比，按其面积加权。</translation>
    </message>
    <message>
        <source>The fraction of the candidate&apos;s thinned boundary pixels that are matched, one to one, in at least one ground truth.</source>
        <translation>候选细化后的边界像素中，至少在一个真值中被一一匹配的比例。</translation>
    </message>
    <message>
        <source>The fraction of all ground-truth boundary pixels that the candidate matches, one to one, within the tolerance.</source>
        <translation>所有真值的边界像素中，在容差内被候选一一匹配的比例。</translation>
    </message>
    <message>
        <source>The harmonic mean of boundary precision and recall. It is insensitive to a small gap that merges two large regions.</source>
        <translation>边界精确率与召回率的调和平均。它对使两个大区域合并的小缺口不敏感。</translation>
    </message>
    <message>
        <source>The fraction of correctly classified pixels.</source>
        <translation>分类正确的像素所占比例。</translation>
    </message>
    <message>
        <source>The %1 ground truths intersect in %2 regions, and the exact sum over their pairs is limited to %3 regions. Use fewer or less noisy ground truths.</source>
        <translation>%1 个真值相交得到 %2 个区域，而对区域对的精确求和最多支持 %3 个区域。请使用更少或噪声更小的真值。</translation>
    </message>
    <message>
        <source>This metric requires at least 2 scored pixels.</source>
        <translation>此指标至少需要 2 个参与评分的像素。</translation>
    </message>
    <message>
        <source>project.json has a value of the wrong type</source>
        <translation>project.json 中有类型错误的值</translation>
    </message>
    <message>
        <source>%1 contains %2 maps. Select one with --plane or --variable.</source>
        <translation>%1 含有 %2 幅标签图。请用 --plane 或 --variable 选择其一。</translation>
    </message>
    <message>
        <source>%1 no longer contains map number %2.</source>
        <translation>%1 不再含有第 %2 幅标签图。</translation>
    </message>
    <message>
        <source>%1: a disparity map must have 1 channel; got %2.</source>
        <translation>%1：视差图必须只有 1 个通道，实际为 %2 个。</translation>
    </message>
    <message>
        <source>%1 now has the size %2, but the project&apos;s strokes and maps for it have the size %3.</source>
        <translation>%1 现在的尺寸为 %2，而项目中对应的笔画和标签图为 %3。</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a number, a string, true or false.</source>
        <translation>设置“%1”必须是数字、字符串、true 或 false。</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of segscope, in format version %1; this release reads up to version %2. Update segscope to open it.</source>
        <translation>该文件由较新版本的 segscope 以格式版本 %1 保存，而本版本最高只能读取版本 %2。请更新 segscope 后再打开。</translation>
    </message>
    <message>
        <source>There are N pixels and K ground truths. Candidate region r has M pixels, ground-truth region l has N, and they overlap in n. C is the candidate, T a ground truth, c a class, and a the number of ground truths that agree on a pixel pair.</source>
        <translation>共有 N 个像素和 K 个真值。候选区域 r 有 M 个像素，真值区域 l 有 N 个，二者重叠 n 个。C 是候选，T 是真值，c 是类别，a 是在某像素对上意见一致的真值数。</translation>
    </message>
    <message>
        <source>Ground truths without a result are skipped. %1</source>
        <translation>没有对应结果的真值已跳过。%1</translation>
    </message>
    <message>
        <source>None of the selected metrics applies to the results in %1.</source>
        <translation>所选指标均不适用于 %1 中的结果。</translation>
    </message>
    <message>
        <source>No ground-truth file in %1 matches the name of this result.</source>
        <translation>%1 中没有与该结果同名的真值文件。</translation>
    </message>
    <message>
        <source>The file holds no ucm2 hierarchy, unlike the other results.</source>
        <translation>与其他结果不同，该文件不含 ucm2 层次结构。</translation>
    </message>
    <message>
        <source>The file holds %1 label maps; the other results hold %2.</source>
        <translation>该文件含 %1 幅标签图，而其他结果含 %2 幅。</translation>
    </message>
    <message>
        <source>Result type</source>
        <translation>结果类型</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The number of evenly spaced thresholds applied to an edge map or a hierarchy.</source>
        <translation>用于边缘图或层次结构的等间距阈值个数。</translation>
    </message>
    <message>
        <source>Refine coarse class scores with the CRF</source>
        <translation>用 CRF 细化粗糙的类别得分</translation>
    </message>
    <message>
        <source>Tune against an exact ground truth</source>
        <translation>对照精确真值调参</translation>
    </message>
    <message>
        <source>Estimate the uncertainty of a boundary</source>
        <translation>估计边界的不确定性</translation>
    </message>
    <message>
        <source>Choices skipped for undefined scores: %1.</source>
        <translation>因得分未定义而跳过的选择：%1。</translation>
    </message>
    <message>
        <source>That is too few to fit a metric, which requires at least %1 choices on %2 images.</source>
        <translation>数量不足以拟合指标：至少需要 %2 幅图像上的 %1 次选择。</translation>
    </message>
    <message>
        <source>the gain is within the confidence interval</source>
        <translation>提升在置信区间之内</translation>
    </message>
    <message>
        <source>On held-out images the learned blend has an agreement rate of %1%, and the best built-in metric, %2, of %3%: %4.</source>
        <translation>在留出图像上，学得组合的一致率为 %1%，最佳内置指标 %2 为 %3%：%4。</translation>
    </message>
    <message>
        <source>The test requires at least %1 images with several ground truths each; %2 has %3.</source>
        <translation>该测试至少需要 %1 幅各有多个真值的图像；%2 中有 %3 幅。</translation>
    </message>
    <message>
        <source>Images skipped for having only one ground truth: %1.</source>
        <translation>因只有一个真值而跳过的图像：%1。</translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation>一致率，%</translation>
    </message>
    <message>
        <source>Oracle threshold</source>
        <translation>最优阈值</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>What each annotation is scored against.</source>
        <translation>每份标注以何为参照评分。</translation>
    </message>
    <message>
        <source>One other annotator</source>
        <translation>另一位标注者</translation>
    </message>
    <message>
        <source>All other annotators</source>
        <translation>其余所有标注者</translation>
    </message>
    <message>
        <source>Too few ground truths can be scored: they ignore every pixel, or are too noisy for the likelihood indices.</source>
        <translation>可评分的真值太少：它们忽略了所有像素，或对似然指数而言噪声过大。</translation>
    </message>
    <message>
        <source>Same-image discrimination: %1 comparisons on %2 held-out images, half of them positive. Each metric&apos;s threshold is fitted on the training images, and its oracle threshold on the held-out images.</source>
        <translation>同图判别：在 %2 幅留出图像上做了 %1 次比较，其中一半为正例。各指标的阈值在训练图像上拟合，最优阈值在留出图像上拟合。</translation>
    </message>
    <message>
        <source>The table needs the columns truth, better and worse, or the score columns that segscope exports.</source>
        <translation>表格需要 truth、better 和 worse 三列，或 segscope 导出的得分列。</translation>
    </message>
    <message>
        <source>Stereo matching requires the right view of a rectified pair.</source>
        <translation>立体匹配需要已校正图像对的右视图。</translation>
    </message>
    <message>
        <source>Ground-truth scale</source>
        <translation>真值的比例系数</translation>
    </message>
    <message>
        <source>The factor by which the stored ground-truth disparities are scaled, such as 4 or 256. With 0 it is estimated.</source>
        <translation>所存真值视差的缩放系数，如 4 或 256。为 0 时自动估计。</translation>
    </message>
    <message>
        <source>Computing boundary cues</source>
        <translation>正在计算边界线索</translation>
    </message>
    <message>
        <source>Training the boundary model</source>
        <translation>正在训练边界模型</translation>
    </message>
    <message>
        <source>Predicted boundary probability</source>
        <translation>预测的边界概率</translation>
    </message>
    <message>
        <source>The number of gradient steps, each on a batch of four images.</source>
        <translation>梯度步数，每步使用四幅图像的批次。</translation>
    </message>
    <message>
        <source>Learning the CRF requires a directory of two or more images, each with a ground truth and with class scores, rough labels or strokes.</source>
        <translation>学习 CRF 需要一个含两幅或更多图像的目录，每幅都要有真值，以及类别得分、粗略标签或笔画。</translation>
    </message>
    <message>
        <source>Label compatibilities can be learned for at most %1 labels; the inputs have %2.</source>
        <translation>最多可为 %1 个标签学习标签兼容性；输入中有 %2 个。</translation>
    </message>
    <message>
        <source>A held-out image, before training</source>
        <translation>留出的图像（训练前）</translation>
    </message>
    <message>
        <source>Training the CRF</source>
        <translation>正在训练 CRF</translation>
    </message>
    <message>
        <source>Learns the CRF&apos;s two kernel weights and its label compatibility matrix from inputs with ground truth, by backpropagating through mean field.</source>
        <translation>通过平均场反向传播，从带真值的输入中学习 CRF 的两个核权重和标签兼容性矩阵。</translation>
    </message>
    <message>
        <source>The maximum number of settings of β, λ, κ and K to evaluate.</source>
        <translation>最多评估多少组 β、λ、κ 和 K 的设置。</translation>
    </message>
    <message>
        <source>Images per trial</source>
        <translation>每次试验的图像数</translation>
    </message>
    <message>
        <source>The number of training images on which each setting is evaluated.</source>
        <translation>评估每组设置所用的训练图像数。</translation>
    </message>
    <message>
        <source>Uses the project&apos;s learned features, and trains some first if it has none.</source>
        <translation>使用项目的学得特征；若没有则先训练。</translation>
    </message>
    <message>
        <source>The number of gradient steps of the boundary model per training image.</source>
        <translation>边界模型在每幅训练图像上的梯度步数。</translation>
    </message>
    <message>
        <source>Learning the energy requires a directory of two or more images with ground truth.</source>
        <translation>学习能量需要一个含两幅或更多带真值图像的目录。</translation>
    </message>
    <message>
        <source>Learns a boundary detector on colour and texture contrast from images with ground truth, and then the energy weights that maximise the samples&apos; score.</source>
        <translation>从带真值的图像中学习基于颜色和纹理对比度的边界检测器，再学习使样本得分最高的能量权重。</translation>
    </message>
    <message>
        <source>To evaluate the features, add strokes with two or more labels and train again.</source>
        <translation>要评估特征，请添加两种或更多标签的笔画后重新训练。</translation>
    </message>
    <message>
        <source>Without a ground truth, half of each label&apos;s stroke pixels are held out for scoring.</source>
        <translation>没有真值时，每个标签一半的笔画像素被留出用于评分。</translation>
    </message>
    <message>
        <source>Only the current image</source>
        <translation>仅当前图像</translation>
    </message>
    <message>
        <source>Training these filters requires an image of at least %1 pixels; got %2.</source>
        <translation>训练这些滤波器需要至少 %1 像素的图像；实际为 %2。</translation>
    </message>
    <message>
        <source>There is no texture to learn: the lightness is constant.</source>
        <translation>没有可学习的纹理：亮度处处相同。</translation>
    </message>
    <message>
        <source>Trains a restricted Boltzmann machine on the textures of your images, without labels. The stroke model, the CRF and the samplers then use its features in addition to colour.</source>
        <translation>无需标签，在图像纹理上训练受限玻尔兹曼机。之后笔画模型、CRF 和采样器会在颜色之外使用其特征。</translation>
    </message>
    <message>
        <source>Open an image or a directory first.</source>
        <translation>请先打开图像或目录。</translation>
    </message>
    <message>
        <source>Determines every random choice, such as which images are held out.</source>
        <translation>决定所有随机选择，例如留出哪些图像。</translation>
    </message>
    <message>
        <source>Learning helps: the held-out %1 goes from %2 to %3.</source>
        <translation>学习有效：留出集上的 %1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Learning does not help here: the held-out %1 goes from %2 to %3.</source>
        <translation>此处学习无效：留出集上的 %1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Tuning requires an image with a ground truth, and with class scores, rough labels or strokes.</source>
        <translation>调参需要一幅带真值且有类别得分、粗略标签或笔画的图像。</translation>
    </message>
    <message>
        <source>“%1” is on two axes. Select a different parameter for each.</source>
        <translation>“%1”出现在两个轴上。请为每个轴选择不同的参数。</translation>
    </message>
    <message>
        <source>No CRF is best: even the best settings do not improve on the unrefined input.</source>
        <translation>不用 CRF 最好：即使最佳设置也不优于未细化的输入。</translation>
    </message>
    <message>
        <source>Even the best settings do not improve on the unrefined input.</source>
        <translation>即使最佳设置也不优于未细化的输入。</translation>
    </message>
    <message>
        <source>No image was held out, so this score is optimistic.</source>
        <translation>没有留出图像，因此该得分偏乐观。</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Click for an explanation.</source>
        <translation>单击查看原因。</translation>
    </message>
    <message>
        <source>Energy − minimum</source>
        <translation>能量 − 最低值</translation>
    </message>
    <message>
        <source>%1 does not compute probabilities.</source>
        <translation>%1不提供可保存的概率。</translation>
    </message>
    <message>
        <source>Level set draws smooth outlines, and Regions labels superpixels. Calibrated models the error of strokes or an input, which Gibbs and Dense CRF treat as exact.</source>
        <translation>“水平集”抽取平滑轮廓，“区域”为超像素赋标签。“校准”对笔画或输入的误差建模，而 Gibbs 和全连接 CRF 视其为精确。</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段数</translation>
    </message>
    <message>
        <source>Two stages sample the regions and then their outlines. One stage is a single level-set chain, whose proposals Step shows, but which rarely converges on a photo.</source>
        <translation>两个阶段先对区域采样，再对其轮廓采样。单阶段是一条水平集链，可用“单步”查看其提议，但在照片上很少收敛。</translation>
    </message>
    <message>
        <source>The calibrated sampler requires an input or strokes. Use the level-set sampler without them.</source>
        <translation>校准采样器需要输入或笔画。没有时请使用水平集采样器。</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Unary noise</source>
        <translation>一元噪声</translation>
    </message>
    <message>
        <source>Scales the modelled error of the unary costs. At 0 the costs are exact, and are sampled by MCMC.</source>
        <translation>缩放一元代价的建模误差。为 0 时代价视为精确，并用 MCMC 采样。</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>There are too few effective samples for reliable probabilities. Run the chains for longer.</source>
        <translation>有效样本太少，概率尚不可靠。请让链运行更久。</translation>
    </message>
    <message>
        <source>The chains are in different modes, so the probabilities are unreliable. Run longer, or lower β and λ.</source>
        <translation>各链处于不同的众数，概率不可靠。请运行更久，或降低 β 和 λ。</translation>
    </message>
    <message>
        <source>A chain&apos;s trace is constant, so the uncertainty may be underestimated. Lower β and λ.</source>
        <translation>某条链的轨迹恒定，不确定性可能被低估。请降低 β 和 λ。</translation>
    </message>
    <message>
        <source>Chains from different initial states agree. The probabilities hold for this model.</source>
        <translation>不同初始状态的链结果一致。概率对此模型成立。</translation>
    </message>
    <message>
        <source>Each sample has its own random error in the unary costs. There is no chain, so R-hat does not apply.</source>
        <translation>每个样本的一元代价都有各自的随机误差。没有链，因此 R-hat 不适用。</translation>
    </message>
    <message>
        <source>Outline sweeps</source>
        <translation>轮廓扫描次数</translation>
    </message>
    <message>
        <source>The length of the chain that draws each outline. Longer chains have less warm-up bias.</source>
        <translation>抽取每条轮廓所用链的长度。链越长，预热偏差越小。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>The maximum number of images to sample, chosen at random.</source>
        <translation>随机选取用于采样的最大图像数。</translation>
    </message>
    <message>
        <source>Calibration requires two or more images, each with a ground truth and with strokes, rough labels or class scores.</source>
        <translation>校准需要至少两幅图像，每幅都有真值，以及笔画、粗略标签或类别得分。</translation>
    </message>
    <message>
        <source>Fraction of the samples</source>
        <translation>样本比例</translation>
    </message>
    <message>
        <source>Fraction of the pixels in the object</source>
        <translation>属于目标的像素比例</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>观测值</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>理想值</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Interval score ↓</source>
        <translation>区间得分 ↓</translation>
    </message>
    <message>
        <source>Confident errors ↓</source>
        <translation>高置信错误 ↓</translation>
    </message>
    <message>
        <source>Sampling the images at each noise scale</source>
        <translation>正在以各噪声尺度对图像采样</translation>
    </message>
    <message>
        <source>Calibration requires two or more ground truths with an object that the samples can label; got %1.</source>
        <translation>校准需要至少两个含有样本可标注目标的真值；实际为 %1 个。</translation>
    </message>
    <message>
        <source>interval score</source>
        <translation>区间得分</translation>
    </message>
    <message>
        <source>Fits the unary noise to your ground truths, so that the samples&apos; 90% area intervals are as narrow as they can be while containing the true area.</source>
        <translation>根据你的真值拟合一元噪声，使样本的 90% 面积区间在包含真实面积的同时尽可能窄。</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>独立</translation>
    </message>
    <message>
        <source>The resulting unary noise is %1. For the %2 images, %3% of the held-out 90% intervals then contain the true area.</source>
        <translation>得到的一元噪声为 %1。此时在 %2 幅图像中，留出的 90% 区间有 %3% 包含真实面积。</translation>
    </message>
</context>
<context>
    <name>segscope::TrainingPage</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluation metric</source>
        <translation>评估指标</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Training starts after the job in the status bar.</source>
        <translation>训练将在状态栏中的任务完成后开始。</translation>
    </message>
    <message>
        <source>Press Train</source>
        <translation>请单击“训练”</translation>
    </message>
    <message>
        <source>No training data</source>
        <translation>没有训练数据</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>正在学习</translation>
    </message>
    <message>
        <source>Training stopped before the end. The project is unchanged.</source>
        <translation>训练提前停止。项目未被改动。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>segscope::TrainingView</name>
    <message>
        <source>Held-out scores</source>
        <translation>留出集上的得分</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Search curve</source>
        <translation>搜索曲线</translation>
    </message>
</context>
<context>
    <name>segscope::TuningModel</name>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Choose Cell</source>
        <translation>选择单元格</translation>
    </message>
    <message>
        <source>Use the Best Settings</source>
        <translation>使用最佳设置</translation>
    </message>
    <message>
        <source>Finding the best settings</source>
        <translation>正在寻找最佳设置</translation>
    </message>
</context>
<context>
    <name>segscope::TuningPanel</name>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Find the Best Settings</source>
        <translation>寻找最佳设置</translation>
    </message>
    <message>
        <source>Find the best</source>
        <translation>寻找最佳</translation>
    </message>
    <message>
        <source>Apply to All Images…</source>
        <translation>应用于所有图像…</translation>
    </message>
    <message>
        <source>Apply to all…</source>
        <translation>全部应用…</translation>
    </message>
    <message>
        <source>Export Tuning Scores…</source>
        <translation>导出调参得分…</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Save the scores of the last sweep or search</source>
        <translation>保存最近一次扫描或搜索的得分</translation>
    </message>
    <message>
        <source>Metric to tune for</source>
        <translation>调参所用的指标</translation>
    </message>
    <message>
        <source>Images to tune on</source>
        <translation>调参所用的图像</translation>
    </message>
    <message>
        <source>On this image</source>
        <translation>此图像</translation>
    </message>
    <message>
        <source>Wait for the running job, or cancel it in the status bar.</source>
        <translation>请等待正在运行的任务，或在状态栏中将其取消。</translation>
    </message>
    <message>
        <source>Sweep or search first.</source>
        <translation>请先扫描或搜索。</translation>
    </message>
    <message>
        <source>Segmenting all images</source>
        <translation>正在分割所有图像</translation>
    </message>
    <message>
        <source>Export Tuning Scores</source>
        <translation>导出调参得分</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Other settings or inputs have changed since. Sweep again.</source>
        <translation>此后其他设置或输入已更改。请重新扫描。</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y 轴</translation>
    </message>
    <message>
        <source>Plot the score over the two parameters. Click a cell to apply its values.</source>
        <translation>绘制得分随这两个参数的变化。点击单元格可应用其取值。</translation>
    </message>
    <message>
        <source>Optimise all parameters of the method. On a directory, half of the images are held out for validation.</source>
        <translation>优化该方法的所有参数。对于文件夹，将留出一半图像用于验证。</translation>
    </message>
    <message>
        <source>Output Directory for the Labels</source>
        <translation>保存标签的文件夹</translation>
    </message>
    <message>
        <source>Segment every image with these settings and save the labels. An interrupted run resumes.</source>
        <translation>用这些设置分割每幅图像并保存标签。中断过的运行会接着进行。</translation>
    </message>
    <message>
        <source>On all images</source>
        <translation>在所有图像上</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Tuning requires a ground truth, and class scores, rough labels or strokes.</source>
        <translation>调参需要真值，以及类别得分、粗略标签或笔画。</translation>
    </message>
    <message>
        <source>These settings were applied.</source>
        <translation>已应用这些设置。</translation>
    </message>
    <message>
        <source>Scores of this image.</source>
        <translation>此图像的得分。</translation>
    </message>
    <message>
        <source>Scores over all images.</source>
        <translation>所有图像上的得分。</translation>
    </message>
</context>
<context>
    <name>segscope::ViewBar</name>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>不确定性</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>What the result&apos;s pane shows (R, P, U, C, K)</source>
        <translation>结果窗格显示的内容（R、P、U、C、K）</translation>
    </message>
    <message>
        <source>Label whose probability is shown</source>
        <translation>显示哪个标签的概率</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>窗格</translation>
    </message>
    <message>
        <source>How many panes to show. Double-click one to enlarge it.</source>
        <translation>显示多少个窗格。双击某个窗格可将其放大。</translation>
    </message>
    <message>
        <source>Auto panes</source>
        <translation>自动窗格</translation>
    </message>
    <message>
        <source>One pane</source>
        <translation>一个窗格</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>两个窗格</translation>
    </message>
    <message>
        <source>Four panes</source>
        <translation>四个窗格</translation>
    </message>
    <message>
        <source>Pa&amp;nes</source>
        <translation>窗格(&amp;A)</translation>
    </message>
    <message>
        <source>Result to show</source>
        <translation>要显示的结果</translation>
    </message>
    <message>
        <source>Result to compare with</source>
        <translation>用于比较的结果</translation>
    </message>
    <message>
        <source>Live result</source>
        <translation>实时结果</translation>
    </message>
    <message>
        <source>Changed pixels</source>
        <translation>变化的像素</translation>
    </message>
    <message>
        <source>Kernel weights</source>
        <translation>核权重</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Show the compared result in the result pane</source>
        <translation>在结果窗格中显示两者中的另一个</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Most probable label</source>
        <translation>最可能的标签</translation>
    </message>
</context>
<context>
    <name>segscope::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Show Overlays</source>
        <translation>显示叠加层(&amp;S)</translation>
    </message>
    <message>
        <source>Draw &amp;Regions As</source>
        <translation>区域绘制方式(&amp;R)</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Mean Colour</source>
        <translation>平均颜色</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when segscope starts again.</source>
        <translation>语言将在 segscope 下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>立即重启(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍后(&amp;L)</translation>
    </message>
    <message>
        <source>Chinese (needs a font, such as Noto Sans CJK)</source>
        <translation>Chinese (needs a font, such as Noto Sans CJK)</translation>
    </message>
    <message>
        <source>Decre&amp;ase Overlay Opacity</source>
        <translation>降低叠加层不透明度(&amp;A)</translation>
    </message>
    <message>
        <source>Increase Overla&amp;y Opacity</source>
        <translation>提高叠加层不透明度(&amp;Y)</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>跟随系统</translation>
    </message>
</context>
</TS>
