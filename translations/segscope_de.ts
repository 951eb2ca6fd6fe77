<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>Boundaries</name>
    <message>
        <source>matched</source>
        <translation>getroffen</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>spurious</source>
        <translation>überzählig</translation>
    </message>
</context>
<context>
    <name>ChosenMetrics</name>
    <message>
        <source>Choose Metrics</source>
        <translation>Metriken wählen</translation>
    </message>
</context>
<context>
    <name>EvaluationDialog</name>
    <message>
        <source>Paired with the results by name</source>
        <translation>Nach Namen zugeordnet</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Baseline for NPRI</source>
        <translation>Baseline für NPRI</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%p%, %1 s left</source>
        <translation>%p %, noch %1 s</translation>
    </message>
    <message>
        <source>%p%</source>
        <translation>%p %</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Auswertung läuft</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>In %1 gespeichert.</translation>
    </message>
    <message>
        <source>Evaluate Directories</source>
        <translation>Ordner auswerten</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>For tables, plot and resume state</source>
        <translation>Für Tabellen, Diagramm, Fortsetzen</translation>
    </message>
    <message>
        <source>Optional: other ground truths</source>
        <translation>Optional: andere Referenzen</translation>
    </message>
    <message>
        <source>Add a directory…</source>
        <translation>Ordner hinzufügen …</translation>
    </message>
    <message>
        <source>Choose a Directory of Results</source>
        <translation>Ordner mit Ergebnissen wählen</translation>
    </message>
    <message>
        <source>One directory per method: label maps, edge images, segs or ucm2 files.</source>
        <translation>Ein Ordner je Methode: Labelkarten, Kantenbilder, segs- oder ucm2-Dateien.</translation>
    </message>
    <message>
        <source>Choose a directory: %1</source>
        <translation>Ordner wählen: %1</translation>
    </message>
    <message>
        <source>Cancelled. Evaluate again to resume.</source>
        <translation>Abgebrochen. Werten Sie erneut aus, um an dieser Stelle fortzufahren.</translation>
    </message>
    <message>
        <source>Choose the results, ground-truth and output directories first.</source>
        <translation>Wählen Sie zuerst die Ergebnisse, die Referenzen und einen Ausgabeordner.</translation>
    </message>
    <message>
        <source>Saved in %1; left_out.txt lists the skipped files.</source>
        <translation>In %1 gespeichert; dort nennt left_out.txt jede ausgelassene Datei.</translation>
    </message>
</context>
<context>
    <name>FigureExport</name>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Copied the figure</source>
        <translation>Abbildung kopiert</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Abbildung exportieren …</translation>
    </message>
    <message>
        <source>PNG image (*.png);;SVG drawing (*.svg);;PDF document (*.pdf)</source>
        <translation>PNG-Bild (*.png);;SVG-Zeichnung (*.svg);;PDF-Dokument (*.pdf)</translation>
    </message>
</context>
<context>
    <name>OverwriteDialog</name>
    <message>
        <source>Replace Files</source>
        <translation>Dateien ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>segscope did not write these files, or they were modified since. Replacing them cannot be undone.

%1</source>
        <translation>segscope hat diese Dateien nicht geschrieben, oder sie wurden seitdem geändert. Das Ersetzen lässt sich nicht rückgängig machen.

%1</translation>
    </message>
    <message>
        <source>%1 already exists. Replacing it cannot be undone.</source>
        <translation>%1 existiert bereits. Das Ersetzen lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>Pinning</name>
    <message>
        <source>Pin Result</source>
        <translation>Ergebnis anheften</translation>
    </message>
</context>
<context>
    <name>Previewer</name>
    <message>
        <source>: %1 classes.</source>
        <translation>: %1 Klassen.</translation>
    </message>
    <message>
        <source>: %1 maps.</source>
        <translation>: %1 Karten.</translation>
    </message>
    <message>
        <source>: %1 labels.</source>
        <translation>: %1 Labels.</translation>
    </message>
    <message>
        <source>: one label.</source>
        <translation>: ein Label.</translation>
    </message>
    <message>
        <source>The layout of this file is ambiguous. Choose an option below.</source>
        <translation>Der Aufbau dieser Datei ist mehrdeutig. Wählen Sie unten eine Option.</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved.</source>
        <translation>%1 hat sich geändert, seit das Projekt gespeichert wurde.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen …</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Project Input</source>
        <translation>Eingabe des Projekts</translation>
    </message>
    <message>
        <source>Continue Without It</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>Use the Modified File</source>
        <translation>Geänderte Datei verwenden</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is not enough memory for this. Use a smaller image or fewer labels.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht. Verwenden Sie ein kleineres Bild oder weniger Labels.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>its header has no %1</source>
        <translation>im Dateikopf fehlt %1</translation>
    </message>
    <message>
        <source>palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>%1-bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>a raster has the wrong type or shape</source>
        <translation>ein Raster hat den falschen Typ oder die falsche Form</translation>
    </message>
    <message>
        <source>--%1 takes eight digits from 0 to 3, such as %2.</source>
        <translation>--%1 erwartet acht Ziffern von 0 bis 3, etwa %2.</translation>
    </message>
    <message>
        <source>--order takes the candidates&apos; letters from best to worst, such as CABED.</source>
        <translation>--order erwartet die Buchstaben der Kandidaten vom besten zum schlechtesten, etwa CABED.</translation>
    </message>
    <message>
        <source>a field has no name</source>
        <translation>ein Feld hat keinen Namen</translation>
    </message>
    <message>
        <source>unterminated quoted field</source>
        <translation>ein Feld in Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>a raster contains non-finite values or labels below −1</source>
        <translation>ein Raster enthält nicht endliche Werte oder Labels unter −1</translation>
    </message>
    <message>
        <source>NPRI requires a baseline: the ground truths of a set of other images.</source>
        <translation>NPRI benötigt eine Baseline: die Referenzen einer Menge anderer Bilder.</translation>
    </message>
    <message>
        <source>The embedded inputs cannot be extracted: %1.</source>
        <translation>Die eingebetteten Eingaben lassen sich nicht entpacken: %1.</translation>
    </message>
    <message>
        <source>pydensecrf does not support learned features; set --feature-weight to 0.</source>
        <translation>pydensecrf unterstützt keine gelernten Merkmale; setzen Sie --feature-weight auf 0.</translation>
    </message>
    <message>
        <source>The column “%1” is empty.</source>
        <translation>Die Spalte „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The column “%2 %3” must hold a number; got “%1”.</source>
        <translation>Die Spalte „%2 %3“ muss eine Zahl enthalten; angegeben: „%1“.</translation>
    </message>
    <message>
        <source>%1 must hold exactly 1 label map; it holds %2.</source>
        <translation>%1 muss genau 1 Labelkarte enthalten, enthält aber %2.</translation>
    </message>
</context>
<context>
    <name>Workspaces</name>
    <message>
        <source>Segment</source>
        <translation>Segmentieren</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Stereo Depth</source>
        <translation>Stereotiefe</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
</context>
<context>
    <name>segscope::AxisPicker</name>
    <message>
        <source>%1: from</source>
        <translation>%1: von</translation>
    </message>
    <message>
        <source>%1: to</source>
        <translation>%1: bis</translation>
    </message>
</context>
<context>
    <name>segscope::Banner</name>
    <message>
        <source>Dismiss the message</source>
        <translation>Meldung schließen</translation>
    </message>
</context>
<context>
    <name>segscope::Brush</name>
    <message>
        <source>Clear Strokes</source>
        <translation>Striche löschen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Draw Box</source>
        <translation>Rahmen ziehen</translation>
    </message>
</context>
<context>
    <name>segscope::BrushBar</name>
    <message>
        <source>S&amp;trokes</source>
        <translation>S&amp;triche</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Erase strokes</source>
        <translation>Striche wegradieren</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Drag a box around an object: everything outside is label 0</source>
        <translation>Einen Rahmen um ein Objekt ziehen: Alles außerhalb erhält Label 0</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Paint With Label</source>
        <translation>Mit Label malen</translation>
    </message>
    <message>
        <source>Clear Strokes</source>
        <translation>Striche löschen</translation>
    </message>
    <message>
        <source>Label to paint</source>
        <translation>Label zum Malen</translation>
    </message>
    <message>
        <source>The label to paint (0 to 9)</source>
        <translation>Das Label, mit dem gemalt wird (0 bis 9)</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>The width of the brush ([ and ])</source>
        <translation>Die Breite des Pinsels ([ und ])</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Paint strokes that fix the label of their pixels</source>
        <translation>Striche malen, die das Label ihrer Pixel festlegen</translation>
    </message>
    <message>
        <source>Deselect Tool</source>
        <translation>Werkzeug abwählen</translation>
    </message>
</context>
<context>
    <name>segscope::CandidateControls</name>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Add &amp;Candidates…</source>
        <translation>&amp;Kandidaten hinzufügen …</translation>
    </message>
    <message>
        <source>Add files or a ucm2…</source>
        <translation>Dateien oder ucm2 laden …</translation>
    </message>
    <message>
        <source>Label maps, saved samples, segs or a ucm2 hierarchy. Pinned results are candidates already.</source>
        <translation>Labelkarten, gespeicherte Stichproben, segs oder eine ucm2-Hierarchie. Angeheftete Ergebnisse sind schon Kandidaten.</translation>
    </message>
    <message>
        <source>Add Candidates</source>
        <translation>Kandidaten hinzufügen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading candidates</source>
        <translation>Kandidaten werden gelesen</translation>
    </message>
    <message>
        <source>Cut the Hierarchy</source>
        <translation>Hierarchie schneiden</translation>
    </message>
</context>
<context>
    <name>segscope::ClassEditor</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Load Names…</source>
        <translation>Namen laden …</translation>
    </message>
    <message>
        <source>From a text file with one name on each line, starting with class 0</source>
        <translation>Aus einer Textdatei mit einem Namen je Zeile, beginnend mit Klasse 0</translation>
    </message>
    <message>
        <source>Click a colour to change it, or type a name.</source>
        <translation>Klicken Sie auf eine Farbe, um sie zu ändern, oder tippen Sie einen Namen.</translation>
    </message>
    <message>
        <source>Name Class</source>
        <translation>Klasse benennen</translation>
    </message>
    <message>
        <source>Recolour Class</source>
        <translation>Klasse umfärben</translation>
    </message>
    <message>
        <source>Load Class Names</source>
        <translation>Klassennamen laden</translation>
    </message>
    <message>
        <source>Text (*.txt *.names);;All files (*)</source>
        <translation>Text (*.txt *.names);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Name Classes</source>
        <translation>Klassen benennen</translation>
    </message>
</context>
<context>
    <name>segscope::ConvergenceCard</name>
    <message>
        <source>No samples yet</source>
        <translation>Noch keine Stichproben</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>Einlaufen</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 Proben</translation>
    </message>
</context>
<context>
    <name>segscope::DepthWorkspace</name>
    <message>
        <source>Left view</source>
        <translation>Linke Ansicht</translation>
    </message>
    <message>
        <source>brighter is nearer</source>
        <translation>heller ist näher</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Choose &amp;Right View…</source>
        <translation>&amp;Rechte Ansicht wählen …</translation>
    </message>
    <message>
        <source>Choose Right View</source>
        <translation>Rechte Ansicht wählen</translation>
    </message>
    <message>
        <source>E&amp;xport Disparities…</source>
        <translation>Disparitäten e&amp;xportieren …</translation>
    </message>
    <message>
        <source>Export Disparities</source>
        <translation>Disparitäten exportieren</translation>
    </message>
    <message>
        <source>NumPy array, in pixels (*.npy);;16-bit PNG, 256 × pixels (*.png)</source>
        <translation>NumPy-Array, in Pixeln (*.npy);;16-Bit-PNG, 256 × Pixel (*.png)</translation>
    </message>
    <message>
        <source>with %1 on the right</source>
        <translation>mit %1 rechts</translation>
    </message>
    <message>
        <source>Matching the views…</source>
        <translation>Ansichten werden abgeglichen …</translation>
    </message>
    <message>
        <source>Choose the right view of this rectified stereo pair, or drop both views on the window.</source>
        <translation>Wählen Sie die rechte Ansicht dieses rektifizierten Stereopaars oder legen Sie beide Ansichten im Fenster ab.</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert …</translation>
    </message>
    <message>
        <source>Disparity, px</source>
        <translation>Disparität, px</translation>
    </message>
    <message>
        <source>%1 disparities, %L2 ms</source>
        <translation>%1 Disparitäten, %L2 ms</translation>
    </message>
    <message>
        <source>stored value ÷ %L1</source>
        <translation>gespeicherter Wert ÷ %L1</translation>
    </message>
    <message>
        <source>disparity %L1 px</source>
        <translation>Disparität %L1 px</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>Disparität</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Choose Ground-&amp;Truth Disparities…</source>
        <translation>&amp;Wahre Disparitäten wählen …</translation>
    </message>
    <message>
        <source>Choose Ground-Truth Disparities</source>
        <translation>Wahre Disparitäten wählen</translation>
    </message>
    <message>
        <source>Absolute error, px</source>
        <translation>Absoluter Fehler, px</translation>
    </message>
    <message>
        <source>The ground truth has no valid pixel.</source>
        <translation>Die Referenz hat kein bekanntes Pixel.</translation>
    </message>
    <message>
        <source>%L1% of pixels with error &gt; 1 px
Mean error %L2 px</source>
        <translation>%L1% der Pixel mit Fehler &gt; 1 px
Mittlerer Fehler %L2 px</translation>
    </message>
    <message>
        <source>There are no disparities yet.</source>
        <translation>Es gibt noch keine Disparitäten.</translation>
    </message>
    <message>
        <source>%1, ground truth %L2</source>
        <translation>%1, Referenz %L2</translation>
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
        <translation>Effektive Stichproben</translation>
    </message>
    <message>
        <source>Trace of the energy</source>
        <translation>Verlauf der Energie</translation>
    </message>
    <message>
        <source>Trace of the regions&apos; areas</source>
        <translation>Verlauf der Regionenflächen</translation>
    </message>
    <message>
        <source>%L1  (needs &lt; %L2)</source>
        <translation>%L1  (nötig: &lt; %L2)</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>The potential scale reduction factor, which compares between-chain and within-chain variance; the maximum over the traces.</source>
        <translation>Der potenzielle Skalenreduktionsfaktor, der die Varianz zwischen und in den Ketten vergleicht; das Maximum über die Verläufe.</translation>
    </message>
    <message>
        <source>Acceptance rate</source>
        <translation>Akzeptanzrate</translation>
    </message>
    <message>
        <source>The accepted fraction of boundary proposals, replica swaps, or pixel updates, depending on the sampler.</source>
        <translation>Der akzeptierte Anteil der Grenzvorschläge, Replikatausche oder Pixeländerungen, je nach Sampler.</translation>
    </message>
    <message>
        <source>The bulk and the tail effective sample size (ESS), and the required value; the minimum over the traces. With two stages, these are the traces of the regions, which have several values for each sample.</source>
        <translation>Die effektive Stichprobengröße (ESS) im Zentrum und in den Rändern sowie der nötige Wert; das Minimum über die Verläufe. Bei zwei Stufen sind das die Verläufe der Regionen, mit mehreren Werten je Stichprobe.</translation>
    </message>
    <message>
        <source>%L1 / %L2  (≥ %L3)</source>
        <translation>%L1 / %L2  (≥ %L3)</translation>
    </message>
</context>
<context>
    <name>segscope::EvaluationView</name>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Recall</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Images, worst first</source>
        <translation>Bilder, schlechteste zuerst</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Boundary pixels</source>
        <translation>Grenzpixel</translation>
    </message>
    <message>
        <source> %1. %2</source>
        <translation> %1. %2</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Summary scores</source>
        <translation>Gesamtwerte</translation>
    </message>
    <message>
        <source>Choose the directories on the left, and press Evaluate.</source>
        <translation>Wählen Sie links die Ordner und klicken Sie auf „Auswerten“.</translation>
    </message>
    <message>
        <source>First ground truth</source>
        <translation>Erste Referenz</translation>
    </message>
</context>
<context>
    <name>segscope::ExplanationPage</name>
    <message>
        <source>× mean</source>
        <translation>× Mittel</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Ground truth to compare with</source>
        <translation>Referenz zum Vergleich</translation>
    </message>
    <message>
        <source>Score for each ground truth</source>
        <translation>Wert je Referenz</translation>
    </message>
    <message>
        <source>Contingency table</source>
        <translation>Kontingenztafel</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Contingency table (rows: candidate) with</source>
        <translation>Kontingenztafel (Zeilen: Kandidat) mit</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Boundary pixels</source>
        <translation>Grenzpixel</translation>
    </message>
    <message>
        <source>%L1 matched, %L2 missed, %L3 spurious</source>
        <translation>%L1 getroffen, %L2 verfehlt, %L3 überzählig</translation>
    </message>
    <message>
        <source>Error contribution per pixel</source>
        <translation>Fehlerbeitrag je Pixel</translation>
    </message>
    <message>
        <source>This score has no per-pixel decomposition.</source>
        <translation>Dieser Wert lässt sich nicht auf einzelne Pixel zurückführen.</translation>
    </message>
    <message>
        <source>This metric uses all ground truths jointly.</source>
        <translation>Er berücksichtigt alle Referenzen gemeinsam.</translation>
    </message>
</context>
<context>
    <name>segscope::FileCommands</name>
    <message>
        <source>Images, arrays, annotations and projects (%1);;All files (*)</source>
        <translation>Bilder, Arrays, Annotationen und Projekte (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen …</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Save with &amp;Inputs…</source>
        <translation>&amp;Mit Eingaben speichern …</translation>
    </message>
    <message>
        <source>&amp;Load Settings…</source>
        <translation>Einstellungen &amp;laden …</translation>
    </message>
    <message>
        <source>Save Se&amp;ttings…</source>
        <translation>Eins&amp;tellungen speichern …</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>&amp;Voriges Bild</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Projekt schließen</translation>
    </message>
    <message>
        <source>Class &amp;Names and Colours…</source>
        <translation>Klassen&amp;namen und -farben …</translation>
    </message>
    <message>
        <source>Open an image first.</source>
        <translation>Öffnen Sie zuerst ein Bild.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Load Settings</source>
        <translation>Einstellungen laden</translation>
    </message>
    <message>
        <source>Settings (*.json *.segscope)</source>
        <translation>Einstellungen (*.json *.segscope)</translation>
    </message>
    <message>
        <source>Save Settings</source>
        <translation>Einstellungen speichern</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>Einstellungen (*.json)</translation>
    </message>
    <message>
        <source>Open &amp;Directory…</source>
        <translation>&amp;Ordner öffnen …</translation>
    </message>
    <message>
        <source>Open Directory</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Open a directory first.</source>
        <translation>Öffnen Sie zuerst einen Ordner.</translation>
    </message>
</context>
<context>
    <name>segscope::FilterWorkspace</name>
    <message>
        <source>P&amp;in Result</source>
        <translation>Ergebnis an&amp;heften</translation>
    </message>
    <message>
        <source>E&amp;xport Filtered…</source>
        <translation>Gefiltertes e&amp;xportieren …</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Wird gefiltert …</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert …</translation>
    </message>
    <message>
        <source>Wait for the result.</source>
        <translation>Warten Sie auf das Ergebnis.</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>There is no result yet.</source>
        <translation>Es gibt noch kein Ergebnis.</translation>
    </message>
    <message>
        <source>Export Filtered</source>
        <translation>Gefiltertes exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png);;NumPy array (*.npy)</source>
        <translation>PNG-Bild (*.png);;NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Probabilities (*.npy);;Labels (*.png)</source>
        <translation>Wahrscheinlichkeiten (*.npy);;Labels (*.png)</translation>
    </message>
    <message>
        <source>most probable class</source>
        <translation>die wahrscheinlichste Klasse</translation>
    </message>
    <message>
        <source>Pinning requires filtered class probabilities.</source>
        <translation>Nur gefilterte Klassenwahrscheinlichkeiten ergeben Labels zum Anheften.</translation>
    </message>
</context>
<context>
    <name>segscope::Formula</name>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
</context>
<context>
    <name>segscope::GroundTruthPage</name>
    <message>
        <source>Ground truth to edit</source>
        <translation>Zu bearbeitende Referenz</translation>
    </message>
    <message>
        <source>Split Ground Truth into Com&amp;ponents</source>
        <translation>Referenz in &amp;Komponenten zerlegen</translation>
    </message>
    <message>
        <source>Split Ground Truth into Components</source>
        <translation>Referenz in Komponenten zerlegen</translation>
    </message>
    <message>
        <source>Save Ground Truth &amp;As…</source>
        <translation>Referenz speichern &amp;unter …</translation>
    </message>
    <message>
        <source>Split into components</source>
        <translation>In Komponenten zerlegen</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter …</translation>
    </message>
    <message>
        <source>Assign a separate label to each connected component.</source>
        <translation>Jedem zusammenhängenden Stück einer Region ein eigenes Label geben.</translation>
    </message>
    <message>
        <source>Write this ground truth to a new file. The project stores your edits either way.</source>
        <translation>Diese Referenz in eine neue Datei schreiben. Das Projekt behält Ihre Änderungen in jedem Fall.</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Ground-truth disagreement</source>
        <translation>Wo die Referenzen uneins sind</translation>
    </message>
    <message>
        <source>Suggested merges</source>
        <translation>Vorschläge zum Verbinden</translation>
    </message>
    <message>
        <source>Suggested merges: hover to highlight, click to merge</source>
        <translation>Vorgeschlagene Vereinigungen: zeigen zum Hervorheben, klicken zum Vereinen</translation>
    </message>
    <message>
        <source>Add a ground truth first.</source>
        <translation>Fügen Sie zuerst eine Referenz hinzu.</translation>
    </message>
    <message>
        <source>Regions %1 and %2 differ by %L3 in Lab colour</source>
        <translation>Regionen %1 und %2: Lab-Farbabstand %L3</translation>
    </message>
    <message>
        <source>This requires at least 2 enabled ground truths.</source>
        <translation>Dafür braucht es zwei angehakte Referenzen.</translation>
    </message>
    <message>
        <source>Disputed pairs</source>
        <translation>Strittige Paare</translation>
    </message>
    <message>
        <source>Click two regions to merge them. The ground-truth file is not modified.</source>
        <translation>Klicken Sie auf zwei Regionen, um sie zu verbinden. Die Datei der Referenz bleibt stets unverändert.</translation>
    </message>
    <message>
        <source>Click the region to merge into region %1, or the same region to deselect it.</source>
        <translation>Klicken Sie nun auf die Region, die in Region %1 aufgehen soll, oder zum Abbrechen auf dieselbe.</translation>
    </message>
    <message>
        <source>Merge Regions</source>
        <translation>Regionen verbinden</translation>
    </message>
    <message>
        <source>Every region is already connected.</source>
        <translation>Jede Region besteht schon aus einem Stück.</translation>
    </message>
    <message>
        <source>Save Ground Truth As</source>
        <translation>Referenz speichern unter</translation>
    </message>
    <message>
        <source>%1-edited</source>
        <translation>%1-bearbeitet</translation>
    </message>
    <message>
        <source>Label map (*.png);;TIFF (*.tif);;NumPy array (*.npy)</source>
        <translation>Labelkarte (*.png);;TIFF (*.tif);;NumPy-Array (*.npy)</translation>
    </message>
</context>
<context>
    <name>segscope::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation>%1 %2 bei %3</translation>
    </message>
    <message>
        <source>★ Best: %1</source>
        <translation>★ Bestes: %1</translation>
    </message>
    <message>
        <source>× worse than the input (%1)</source>
        <translation>× schlechter als die Eingabe (%1)</translation>
    </message>
    <message>
        <source>Click Sweep to plot the score over two parameters.</source>
        <translation>Klicken Sie auf „Abtasten“, um den Wert über zwei Parametern darzustellen.</translation>
    </message>
</context>
<context>
    <name>segscope::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>These roles and options were detected. Click a button to override one.</source>
        <translation>Diese Rollen und Optionen wurden erkannt. Ein Klick auf eine Schaltfläche ändert sie.</translation>
    </message>
    <message>
        <source>No file has the role Image. Assign it to one, or drop an image together with these files.</source>
        <translation>Keine Datei hat die Rolle „Bild“. Weisen Sie sie einer zu, oder legen Sie ein Bild zusammen mit diesen Dateien ab.</translation>
    </message>
    <message>
        <source>To continue, correct or skip the marked files.</source>
        <translation>Um fortzufahren, korrigieren Sie die markierten Dateien oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>%L1 images, paired by name: %L2 with an input, %L3 with a ground truth, %L4 with a result.</source>
        <translation>%L1 Bilder, nach Namen zugeordnet: %L2 mit Eingabe, %L3 mit Referenz, %L4 mit Ergebnis.</translation>
    </message>
</context>
<context>
    <name>segscope::ImportRow</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Classes first</source>
        <translation>Klassen zuerst</translation>
    </message>
    <message>
        <source>Classes last</source>
        <translation>Klassen zuletzt</translation>
    </message>
    <message>
        <source>%1: %2 files such as %3</source>
        <translation>%1: %2 Dateien wie %3</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Logits</source>
        <translation>Logits</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Rough labels</source>
        <translation>Grobe Labels</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Right view</source>
        <translation>Rechte Ansicht</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>Disparität</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Plane </source>
        <translation>Ebene </translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>Ignore nothing</source>
        <translation>Nichts ignorieren</translation>
    </message>
    <message>
        <source>Ignore 255</source>
        <translation>255 ignorieren</translation>
    </message>
    <message>
        <source>Ignore 0</source>
        <translation>0 ignorieren</translation>
    </message>
    <message>
        <source>Another value to ignore</source>
        <translation>Ein anderer zu ignorierender Wert</translation>
    </message>
    <message>
        <source>Ignore </source>
        <translation>Ignoriere </translation>
    </message>
    <message>
        <source>Another value</source>
        <translation>Anderer Wert</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 zuerst</translation>
    </message>
    <message>
        <source>%1 last</source>
        <translation>%1 zuletzt</translation>
    </message>
    <message>
        <source>Choose one of %1 planes</source>
        <translation>Eine von %1 Ebenen wählen</translation>
    </message>
    <message>
        <source>All %1 planes</source>
        <translation>Alle %1 Ebenen</translation>
    </message>
    <message>
        <source>Choose an array</source>
        <translation>Array wählen</translation>
    </message>
    <message>
        <source>Arrays: automatic</source>
        <translation>Arrays: automatisch</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
</context>
<context>
    <name>segscope::LearnWorkspace</name>
    <message>
        <source>What to learn</source>
        <translation>Was gelernt wird</translation>
    </message>
    <message>
        <source>The metric</source>
        <translation>Die Metrik</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>The samplers&apos; energy</source>
        <translation>Die Energie der Sampler</translation>
    </message>
    <message>
        <source>The CRF</source>
        <translation>Das CRF</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
</context>
<context>
    <name>segscope::LessonPage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Export Data…</source>
        <translation>Daten exportieren …</translation>
    </message>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
</context>
<context>
    <name>segscope::LessonsWorkspace</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>%1.  %2</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>Pre&amp;vious Lesson</source>
        <translation>&amp;Vorige Lektion</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>&amp;Reset Lesson</source>
        <translation>Lektion &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Export &amp;Lesson…</source>
        <translation>&amp;Lektion exportieren …</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>&amp;Daten exportieren …</translation>
    </message>
    <message>
        <source>Present (F11)</source>
        <translation>Präsentieren (F11)</translation>
    </message>
    <message>
        <source>Export the lesson…</source>
        <translation>Lektion exportieren …</translation>
    </message>
    <message>
        <source>Export its data…</source>
        <translation>Daten exportieren …</translation>
    </message>
    <message>
        <source>Full screen, in large type. The arrow keys change lessons, and Esc comes back.</source>
        <translation>Vollbild in großer Schrift. Die Pfeiltasten wechseln die Lektion, Esc kehrt zurück.</translation>
    </message>
    <message>
        <source>This screen as SVG, PDF or PNG.</source>
        <translation>Dieser Bildschirm als SVG, PDF oder PNG.</translation>
    </message>
    <message>
        <source>The numbers behind every figure, as CSV.</source>
        <translation>Die Zahlen hinter jeder Abbildung, als CSV.</translation>
    </message>
    <message>
        <source>Left and Right change lessons; Up and Down move the slider last touched. Right-click a figure to copy or export it alone.</source>
        <translation>Links und Rechts wechseln die Lektion; Auf und Ab bewegen den zuletzt benutzten Regler. Ein Rechtsklick kopiert oder exportiert eine einzelne Abbildung.</translation>
    </message>
</context>
<context>
    <name>segscope::MainWindow</name>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;Example</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Click a pane or a plot first.</source>
        <translation>Klicken Sie zuerst auf ein Bildfeld oder ein Diagramm.</translation>
    </message>
    <message>
        <source>&amp;Copy Pane or Plot</source>
        <translation>Bildfeld oder Diagramm &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Export Pane or Plot…</source>
        <translation>Bildfeld oder Diagramm &amp;exportieren …</translation>
    </message>
    <message>
        <source>Cancel the Running &amp;Job</source>
        <translation>Laufende Aufgabe &amp;abbrechen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About segscope</source>
        <translation>Über &amp;segscope</translation>
    </message>
    <message>
        <source>
%1. %2</source>
        <translation>
%1. %2</translation>
    </message>
    <message>
        <source>About segscope</source>
        <translation>Über segscope</translation>
    </message>
    <message>
        <source>segscope %1
Segmentation, posterior samples and metrics, live.
</source>
        <translation>segscope %1
Segmentierung, Posterior-Stichproben und Metriken, live.
</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;%1</source>
        <translation>&amp;%1</translation>
    </message>
    <message>
        <source>&amp;Project Panel</source>
        <translation>Projek&amp;tleiste</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>E&amp;valuate Directories…</source>
        <translation>Ordner aus&amp;werten …</translation>
    </message>
    <message>
        <source>&amp;Jump Between Settings and Image</source>
        <translation>Zu den Einstellungen &amp;und zurück</translation>
    </message>
</context>
<context>
    <name>segscope::MeasurementsPanel</name>
    <message>
        <source>Area of %1</source>
        <translation>Fläche von %1</translation>
    </message>
    <message>
        <source>All pixels with this label.</source>
        <translation>Alle Pixel mit diesem Label.</translation>
    </message>
    <message>
        <source>Marked region</source>
        <translation>Markierte Region</translation>
    </message>
    <message>
        <source>The area of the connected region around the pixel that you clicked.</source>
        <translation>Die Fläche der zusammenhängenden Region um das angeklickte Pixel.</translation>
    </message>
    <message>
        <source>Areas are in pixels.</source>
        <translation>Flächen sind in Pixeln angegeben.</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Posterior medians and 90% credible intervals.</source>
        <translation>A-posteriori-Mediane und 90%-Kredibilitätsintervalle.</translation>
    </message>
    <message>
        <source>Not reliable until the chains have converged: the credible intervals may be too narrow.</source>
        <translation>Nicht verlässlich, bis die Ketten konvergiert sind: Die Kredibilitätsintervalle können zu eng sein.</translation>
    </message>
    <message>
        <source>Click the image to measure a region.</source>
        <translation>Klicken Sie ins Bild, um eine Region zu messen.</translation>
    </message>
    <message>
        <source>Medians and 90% intervals, with the error of the unary costs.</source>
        <translation>Mediane und 90%-Intervalle, mit dem Fehler der unären Kosten.</translation>
    </message>
    <message>
        <source>Posterior medians and 90% credible intervals, if the unary costs are exact.</source>
        <translation>A-posteriori-Mediane und 90%-Glaubwürdigkeitsintervalle, falls die unären Kosten exakt sind.</translation>
    </message>
</context>
<context>
    <name>segscope::MethodPanel</name>
    <message>
        <source>CRF &amp;Preset</source>
        <translation>CRF-&amp;Vorgabe</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Choose Preset</source>
        <translation>Vorgabe wählen</translation>
    </message>
    <message>
        <source>Load Label Compatibilities…</source>
        <translation>Label-Kompatibilitäten laden …</translation>
    </message>
    <message>
        <source>Load Label Compatibilities</source>
        <translation>Label-Kompatibilitäten laden</translation>
    </message>
    <message>
        <source>Matrices (*.csv *.txt *.tsv *.npy *.npz *.mat);;All files (*)</source>
        <translation>Matrizen (*.csv *.txt *.tsv *.npy *.npz *.mat);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Use the Potts Model</source>
        <translation>Potts-Modell verwenden</translation>
    </message>
    <message>
        <source>It is in use already.</source>
        <translation>Es wird schon verwendet.</translation>
    </message>
    <message>
        <source>Label compatibilities replace the Potts model.</source>
        <translation>Label-Kompatibilitäten ersetzen das Potts-Modell.</translation>
    </message>
    <message>
        <source>Use the same cost for every pair of different labels</source>
        <translation>Jedes Paar verschiedener Labels gleich viel kosten lassen</translation>
    </message>
    <message>
        <source>One unit of θβ equals %L1 in this image&apos;s stored values.</source>
        <translation>Eine Stufe von θβ entspricht %L1 in den Werten dieses Bildes.</translation>
    </message>
</context>
<context>
    <name>segscope::MetricControls</name>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
</context>
<context>
    <name>segscope::MetricPage</name>
    <message>
        <source>Agreement of the metrics</source>
        <translation>Übereinstimmung der Metriken</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>Trainingskurve</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Urteilen</translation>
    </message>
    <message>
        <source>Metric agreement</source>
        <translation>Übereinstimmung der Metriken</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Urteile</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Undo Last Choice</source>
        <translation>Letztes Urteil zurücknehmen</translation>
    </message>
    <message>
        <source>Undo last choice</source>
        <translation>Letztes Urteil zurücknehmen</translation>
    </message>
    <message>
        <source>Undo the last choice, ordering or import.</source>
        <translation>Das letzte Urteil, die letzte Reihenfolge oder den letzten Import zurücknehmen.</translation>
    </message>
    <message>
        <source>Import Choices…</source>
        <translation>Urteile importieren …</translation>
    </message>
    <message>
        <source>Import choices…</source>
        <translation>Urteile importieren …</translation>
    </message>
    <message>
        <source>Add the CSV files that others have exported.</source>
        <translation>Die CSV-Dateien hinzufügen, die andere exportiert haben.</translation>
    </message>
    <message>
        <source>Import Choices</source>
        <translation>Urteile importieren</translation>
    </message>
    <message>
        <source>Export Choices…</source>
        <translation>Urteile exportieren …</translation>
    </message>
    <message>
        <source>Export choices…</source>
        <translation>Urteile exportieren …</translation>
    </message>
    <message>
        <source>Save all choices and their scores as one CSV file.</source>
        <translation>Alle Urteile mit ihren Werten als eine CSV-Datei speichern.</translation>
    </message>
    <message>
        <source>Export Choices</source>
        <translation>Urteile exportieren</translation>
    </message>
    <message>
        <source>Archive Choices</source>
        <translation>Urteile archivieren</translation>
    </message>
    <message>
        <source>Archive choices</source>
        <translation>Urteile archivieren</translation>
    </message>
    <message>
        <source>Move the choices to a separate file, and start with none.</source>
        <translation>Die Urteile in eine eigene Datei verschieben und leer beginnen.</translation>
    </message>
    <message>
        <source>The earlier choices are in %1.</source>
        <translation>Die früheren Urteile stehen in %1.</translation>
    </message>
    <message>
        <source>Fit a metric</source>
        <translation>Metrik anpassen</translation>
    </message>
    <message>
        <source>Fit to the Choices</source>
        <translation>An die Urteile anpassen</translation>
    </message>
    <message>
        <source>Fit to the choices</source>
        <translation>An die Urteile anpassen</translation>
    </message>
    <message>
        <source>Learn the prior, the loss and a blend, and offer the result in Rank.</source>
        <translation>Prior, Verlust und eine Mischung lernen und das Ergebnis in „Rangfolge“ anbieten.</translation>
    </message>
    <message>
        <source>Fitting a metric</source>
        <translation>Metrik wird angepasst</translation>
    </message>
    <message>
        <source>Without choices: test how well each metric separates annotations of one image from those of different images.</source>
        <translation>Ohne Urteile: testen, wie gut jede Metrik Annotationen desselben Bildes von denen verschiedener Bilder trennt.</translation>
    </message>
    <message>
        <source>Test on Ground Truths…</source>
        <translation>An Referenzen testen …</translation>
    </message>
    <message>
        <source>Test on ground truths…</source>
        <translation>An Referenzen testen …</translation>
    </message>
    <message>
        <source>Pont-Tuset and Marques&apos;s test, on a directory with several ground truths for each image.</source>
        <translation>Der Test von Pont-Tuset und Marques, an einem Verzeichnis mit mehreren Referenzen je Bild.</translation>
    </message>
    <message>
        <source>Choose a Directory of Ground Truths</source>
        <translation>Ordner mit Referenzen wählen</translation>
    </message>
    <message>
        <source>Comparing ground truths</source>
        <translation>Referenzen werden verglichen</translation>
    </message>
    <message>
        <source>The learned metric</source>
        <translation>Die gelernte Metrik</translation>
    </message>
    <message>
        <source>Learned metric (*.json)</source>
        <translation>Gelernte Metrik (*.json)</translation>
    </message>
    <message>
        <source>Save Metric…</source>
        <translation>Metrik speichern …</translation>
    </message>
    <message>
        <source>Save metric…</source>
        <translation>Metrik speichern …</translation>
    </message>
    <message>
        <source>For other projects, and for --learned on the command line.</source>
        <translation>Für andere Projekte und für --learned auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>Save Metric</source>
        <translation>Metrik speichern</translation>
    </message>
    <message>
        <source>metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Load Metric…</source>
        <translation>Metrik laden …</translation>
    </message>
    <message>
        <source>Load metric…</source>
        <translation>Metrik laden …</translation>
    </message>
    <message>
        <source>Offer a saved metric in Rank.</source>
        <translation>Eine gespeicherte Metrik in „Rangfolge“ anbieten.</translation>
    </message>
    <message>
        <source>Load Metric</source>
        <translation>Metrik laden</translation>
    </message>
    <message>
        <source>Fit or load one first.</source>
        <translation>Passen Sie zuerst eine an oder laden Sie eine.</translation>
    </message>
    <message>
        <source>Each is saved at once.</source>
        <translation>Jedes wird sofort gespeichert.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>Make or import some choices first.</source>
        <translation>Fällen oder importieren Sie zuerst Urteile.</translation>
    </message>
    <message>
        <source>Files skipped: %1. The first error: %2</source>
        <translation>Übersprungene Dateien: %1. Der erste Fehler: %2</translation>
    </message>
    <message>
        <source>Use the Learned Metric</source>
        <translation>Gelernte Metrik verwenden</translation>
    </message>
    <message>
        <source>Rank now offers the metric “Learned”.</source>
        <translation>„Rangfolge“ bietet jetzt die Metrik „Gelernt“ an.</translation>
    </message>
</context>
<context>
    <name>segscope::Page</name>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>segscope::ParameterForm</name>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
</context>
<context>
    <name>segscope::ParameterSlider</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>The default is %1</source>
        <translation>Der Standard ist %1</translation>
    </message>
</context>
<context>
    <name>segscope::PreferenceView</name>
    <message>
        <source>Save this order</source>
        <translation>Reihenfolge speichern</translation>
    </message>
    <message>
        <source>Can&apos;t tell</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Candidates to judge</source>
        <translation>Zu beurteilende Kandidaten</translation>
    </message>
    <message>
        <source>Image and ground truths</source>
        <translation>Bild und Referenzen</translation>
    </message>
    <message>
        <source>Comparison mode</source>
        <translation>Vergleichsmodus</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Je zwei</translation>
    </message>
    <message>
        <source>Order several</source>
        <translation>Mehrere ordnen</translation>
    </message>
    <message>
        <source>Comparing requires an enabled ground truth and two candidates. Add them in Rank.</source>
        <translation>Zum Vergleichen braucht es eine aktivierte Referenz und zwei Kandidaten. Fügen Sie sie in „Rangfolge“ hinzu.</translation>
    </message>
    <message>
        <source>All pairs of this image are judged. Open another image.</source>
        <translation>Alle Paare dieses Bildes sind beurteilt. Öffnen Sie ein anderes Bild.</translation>
    </message>
    <message>
        <source>Drag them into order, from best to worst</source>
        <translation>Durch Ziehen ordnen, vom besten zum schlechtesten</translation>
    </message>
    <message>
        <source>Click the better segmentation (%1 to go)</source>
        <translation>Klicken Sie auf die bessere Segmentierung (noch %1)</translation>
    </message>
</context>
<context>
    <name>segscope::PreviewGrid</name>
    <message>
        <source>Training previews</source>
        <translation>Vorschaubilder des Trainings</translation>
    </message>
</context>
<context>
    <name>segscope::ProjectPanel</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Add scores or labels…</source>
        <translation>Eingabe laden …</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Add results…</source>
        <translation>Ergebnisse laden …</translation>
    </message>
    <message>
        <source>Restore Settings</source>
        <translation>Einstellungen wiederherstellen</translation>
    </message>
    <message>
        <source>Restore Its Settings</source>
        <translation>Zu diesen Einstellungen zurückkehren</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Add ground truths…</source>
        <translation>Referenzen laden …</translation>
    </message>
    <message>
        <source>Toggle Ground Truth</source>
        <translation>Referenz umschalten</translation>
    </message>
</context>
<context>
    <name>segscope::ProposalCard</name>
    <message>
        <source>The proposal</source>
        <translation>Der Vorschlag</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Posterior ratio</source>
        <translation>Posterior-Verhältnis</translation>
    </message>
    <message>
        <source>Forward-backward ratio</source>
        <translation>Hin-Rück-Verhältnis</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>exp(%1)</source>
        <translation>exp(%1)</translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation>%1 von %2 Punkten</translation>
    </message>
    <message>
        <source>Energy changes by %1, log prior by %2.</source>
        <translation>Die Energie ändert sich um %1, der Log-Prior um %2.</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Circle size shows selection probability. Relabels %1 px.</source>
        <translation>Die Kreisgröße zeigt die Auswahlwahrscheinlichkeit. Ändert %1 px.</translation>
    </message>
    <message>
        <source>Reverse over forward proposal probability.</source>
        <translation>Rückwärts- durch Vorwärts-Vorschlagswahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>The product, %1, is above the uniform variate %2.</source>
        <translation>Das Produkt, %1, liegt über der Zufallszahl %2.</translation>
    </message>
    <message>
        <source>The product, %1, is below the uniform variate %2.</source>
        <translation>Das Produkt, %1, liegt unter der Zufallszahl %2.</translation>
    </message>
</context>
<context>
    <name>segscope::RankBoard</name>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>%1
%2: %3
%4</source>
        <translation>%1
%2: %3
%4</translation>
    </message>
    <message>
        <source>high to low</source>
        <translation>absteigend</translation>
    </message>
    <message>
        <source>low to high</source>
        <translation>aufsteigend</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1
Click to enable or disable it.</source>
        <translation>%1
Klicken Sie zum An- oder Abwählen.</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>Referenzen</translation>
    </message>
</context>
<context>
    <name>segscope::RankChart</name>
    <message>
        <source>Ranks across metrics</source>
        <translation>Ränge je Metrik</translation>
    </message>
</context>
<context>
    <name>segscope::RankWorkspace</name>
    <message>
        <source>Rank correlation</source>
        <translation>Rangkorrelation</translation>
    </message>
    <message>
        <source>Ranked %1 candidates in %L2 ms</source>
        <translation>%1 Kandidaten in %L2 ms geordnet</translation>
    </message>
    <message>
        <source>There is nothing to export yet.</source>
        <translation>Es gibt noch nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Some scores are still being computed.</source>
        <translation>Einige Werte werden noch berechnet.</translation>
    </message>
    <message>
        <source>Views of the ranking</source>
        <translation>Ansichten der Rangfolge</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Table and chart</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Scores and ranks</source>
        <translation>Werte und Ränge</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ: 1 if two metrics order the candidates alike, −1 if in reverse.</source>
        <translation>Spearmans ρ: 1, wenn zwei Metriken die Kandidaten gleich ordnen, −1 bei umgekehrter Reihenfolge.</translation>
    </message>
    <message>
        <source>Choose &amp;Baseline for NPRI…</source>
        <translation>&amp;Baseline für NPRI wählen …</translation>
    </message>
    <message>
        <source>Baseline for NPRI…</source>
        <translation>Baseline für NPRI …</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Konventionen</translation>
    </message>
    <message>
        <source>Export &amp;Scores…</source>
        <translation>&amp;Werte exportieren …</translation>
    </message>
    <message>
        <source>Export scores…</source>
        <translation>Werte exportieren …</translation>
    </message>
    <message>
        <source>As CSV or a LaTeX table, with the conventions.</source>
        <translation>Als CSV oder LaTeX-Tabelle, mit den Konventionen.</translation>
    </message>
    <message>
        <source>Export &amp;Figure…</source>
        <translation>&amp;Abbildung exportieren …</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abbildung …</translation>
    </message>
    <message>
        <source>This view as SVG, PDF or PNG, with the conventions.</source>
        <translation>Diese Ansicht als SVG, PDF oder PNG, mit den Konventionen.</translation>
    </message>
    <message>
        <source>There is nothing to rank yet.</source>
        <translation>Es gibt noch nichts zu ordnen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>NPRI needs a baseline: choose one under Conventions.</source>
        <translation>NPRI braucht eine Baseline: Wählen Sie eine unter „Konventionen“.</translation>
    </message>
    <message>
        <source>Reading the baseline</source>
        <translation>Baseline wird gelesen</translation>
    </message>
    <message>
        <source>Export Scores</source>
        <translation>Werte exportieren</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;LaTeX table (*.tex)</source>
        <translation>CSV-Tabelle (*.csv);;LaTeX-Tabelle (*.tex)</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Ground truths</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Toggle Ground Truth</source>
        <translation>Referenz umschalten</translation>
    </message>
    <message>
        <source>A directory of other images&apos; ground truths, from which the expected PRI is estimated.</source>
        <translation>Ein Ordner mit Referenzen anderer Bilder, aus denen der erwartete PRI geschätzt wird.</translation>
    </message>
    <message>
        <source>&amp;Evaluate Directories…</source>
        <translation>&amp;Ordner auswerten …</translation>
    </message>
    <message>
        <source>Evaluate directories…</source>
        <translation>Ordner auswerten …</translation>
    </message>
    <message>
        <source>Score directories of results with the Berkeley benchmark&apos;s protocol.</source>
        <translation>Ganze Ordner mit Ergebnissen bewerten, wie der Berkeley-Benchmark.</translation>
    </message>
    <message>
        <source>Scoring requires a ground truth.
Add one in the list on the left, or drop its file here.</source>
        <translation>Zum Bewerten braucht es eine Referenz.
Fügen Sie links in der Liste eine hinzu oder legen Sie ihre Datei hier ab.</translation>
    </message>
    <message>
        <source>Enable at least one ground truth.</source>
        <translation>Haken Sie mindestens eine Referenz an.</translation>
    </message>
    <message>
        <source>Enable a baseline on the right, add files, or pin a result in another workspace.</source>
        <translation>Haken Sie rechts eine Baseline an, fügen Sie Dateien hinzu oder heften Sie in einem anderen Arbeitsbereich ein Ergebnis an.</translation>
    </message>
    <message>
        <source>Choose a Directory of Ground Truths</source>
        <translation>Ordner mit Referenzen wählen</translation>
    </message>
</context>
<context>
    <name>segscope::RecentProjects</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
    <message>
        <source>Work that was unsaved when segscope ended unexpectedly</source>
        <translation>Arbeit, die nicht gespeichert war, als segscope unerwartet endete</translation>
    </message>
    <message>
        <source>Discard Unsaved Work…</source>
        <translation>Ungespeicherte Arbeit verwerfen …</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Letzte Projekte</translation>
    </message>
    <message>
        <source>No Projects Yet</source>
        <translation>Noch keine Projekte</translation>
    </message>
    <message>
        <source>Deletes all recovery copies</source>
        <translation>Löscht alle Wiederherstellungskopien</translation>
    </message>
    <message>
        <source>Permanently delete all recovery copies?</source>
        <translation>Alle Wiederherstellungskopien endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>segscope::Recovery</name>
    <message>
        <source>The recovery copy cannot be written. %1</source>
        <translation>Die Wiederherstellungskopie kann nicht geschrieben werden. %1</translation>
    </message>
</context>
<context>
    <name>segscope::RegressionList</name>
    <message>
        <source>Regressions</source>
        <translation>Verschlechterungen</translation>
    </message>
    <message>
        <source>No image has a worse score.</source>
        <translation>Kein Bild hat einen schlechteren Wert.</translation>
    </message>
    <message>
        <source>Images with a worse score: %1</source>
        <translation>Bilder mit schlechterem Wert: %1</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 auf %3</translation>
    </message>
    <message>
        <source>No small object was removed.</source>
        <translation>Kein kleines Objekt wurde entfernt.</translation>
    </message>
    <message>
        <source>Small objects removed: %1</source>
        <translation>Entfernte kleine Objekte: %1</translation>
    </message>
    <message>
        <source>%1: label %2, %3 pixels at (%4, %5)</source>
        <translation>%1: Label %2, %3 Pixel bei (%4, %5)</translation>
    </message>
</context>
<context>
    <name>segscope::ResultCommands</name>
    <message>
        <source>P&amp;in Result</source>
        <translation>Ergebnis an&amp;heften</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xport</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Export Labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png);;TIFF image (*.tif);;NumPy array (*.npy)</source>
        <translation>PNG-Bild (*.png);;TIFF-Bild (*.tif);;NumPy-Array (*.npy)</translation>
    </message>
    <message>
        <source>Export Probabilities</source>
        <translation>Wahrscheinlichkeiten exportieren</translation>
    </message>
    <message>
        <source>Export Settings</source>
        <translation>Einstellungen exportieren</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>Einstellungen (*.json)</translation>
    </message>
    <message>
        <source>Copy as pydensecrf Call</source>
        <translation>Als pydensecrf-Aufruf kopieren</translation>
    </message>
    <message>
        <source>Copied the pydensecrf call.</source>
        <translation>Der pydensecrf-Aufruf wurde kopiert.</translation>
    </message>
    <message>
        <source>Choose the dense CRF first.</source>
        <translation>Wählen Sie zuerst das dichte CRF.</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>Pinned %1</source>
        <translation>%1 angeheftet</translation>
    </message>
    <message>
        <source>Store this result, to compare it here and to rank it in Rank</source>
        <translation>Dieses Ergebnis speichern, um es hier zu vergleichen und in der Rangfolge zu bewerten</translation>
    </message>
    <message>
        <source>Export Unary Costs</source>
        <translation>Unäre Kosten exportieren</translation>
    </message>
</context>
<context>
    <name>segscope::ResultControls</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Use the Result</source>
        <translation>Ergebnis nutzen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Put the result into this project&apos;s settings</source>
        <translation>Das Ergebnis in die Einstellungen dieses Projekts übernehmen</translation>
    </message>
    <message>
        <source>Stop Using the Result</source>
        <translation>Ergebnis nicht mehr nutzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take the result out of this project&apos;s settings</source>
        <translation>Das Ergebnis aus den Einstellungen dieses Projekts entfernen</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Ergebnis speichern …</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Sichern …</translation>
    </message>
    <message>
        <source>For other projects, and for --settings on the command line</source>
        <translation>Für andere Projekte und für --settings auf der Kommandozeile</translation>
    </message>
    <message>
        <source>Load a Result…</source>
        <translation>Ergebnis laden …</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden …</translation>
    </message>
    <message>
        <source>Use a saved result in this project</source>
        <translation>Ein gespeichertes Ergebnis in diesem Projekt nutzen</translation>
    </message>
    <message>
        <source>Use the Learned Result</source>
        <translation>Gelerntes Ergebnis nutzen</translation>
    </message>
    <message>
        <source>Stop Using the Learned Result</source>
        <translation>Gelerntes Ergebnis nicht mehr nutzen</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Ergebnis speichern</translation>
    </message>
    <message>
        <source>Settings (*.json)</source>
        <translation>Einstellungen (*.json)</translation>
    </message>
    <message>
        <source>Load a Result</source>
        <translation>Ergebnis laden</translation>
    </message>
    <message>
        <source>Settings (*.json *.segscope)</source>
        <translation>Einstellungen (*.json *.segscope)</translation>
    </message>
    <message>
        <source>Train or load a result first.</source>
        <translation>Trainieren oder laden Sie zuerst ein Ergebnis.</translation>
    </message>
    <message>
        <source>It is in use already.</source>
        <translation>Es wird schon verwendet.</translation>
    </message>
    <message>
        <source>None is in use.</source>
        <translation>Es wird keines genutzt.</translation>
    </message>
    <message>
        <source>This project uses no result.</source>
        <translation>Dieses Projekt nutzt kein Ergebnis.</translation>
    </message>
    <message>
        <source>This project uses another result, or has changed this one.</source>
        <translation>Dieses Projekt nutzt ein anderes Ergebnis oder hat dieses geändert.</translation>
    </message>
    <message>
        <source>In use in Segment and Sample, and saved with the project.</source>
        <translation>Wird in „Segmentieren“ und „Stichproben“ genutzt und mit dem Projekt gespeichert.</translation>
    </message>
</context>
<context>
    <name>segscope::SampleCommandBar</name>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Start again with the next seed</source>
        <translation>Mit dem nächsten Startwert neu beginnen</translation>
    </message>
    <message>
        <source>Restart Sampling</source>
        <translation>Sampling neu starten</translation>
    </message>
    <message>
        <source>Previous Sample</source>
        <translation>Vorige Stichprobe</translation>
    </message>
    <message>
        <source>Next Sample</source>
        <translation>Nächste Stichprobe</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Pin the Consensus</source>
        <translation>Konsens anheften</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export …</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>There is nothing to sample yet.</source>
        <translation>Es gibt noch nichts zu sampeln.</translation>
    </message>
    <message>
        <source>There are no samples until the warm-up has ended.</source>
        <translation>Stichproben gibt es erst nach der Einlaufphase.</translation>
    </message>
    <message>
        <source>consensus of %1 samples</source>
        <translation>Konsens aus %1 Stichproben</translation>
    </message>
    <message>
        <source>Pinned as “%1”.</source>
        <translation>Als „%1“ angeheftet.</translation>
    </message>
    <message>
        <source>Exporting the samples</source>
        <translation>Stichproben werden exportiert</translation>
    </message>
    <message>
        <source>Saved %1 samples and their maps in %2.</source>
        <translation>%1 Stichproben und ihre Karten in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Run or pause the chains</source>
        <translation>Die Ketten laufen lassen oder anhalten</translation>
    </message>
    <message>
        <source>Advance by one draw; with the level-set sampler, show one proposal in detail</source>
        <translation>Eine Ziehung weiter; beim Level-Set-Sampler einen Vorschlag im Detail zeigen</translation>
    </message>
    <message>
        <source>Store the displayed sample or consensus for ranking</source>
        <translation>Die gezeigte Stichprobe oder den Konsens für die Rangfolge behalten</translation>
    </message>
    <message>
        <source>Store each pixel&apos;s most frequent label</source>
        <translation>Das häufigste Label jedes Pixels behalten</translation>
    </message>
    <message>
        <source>Save the samples, the consensus and every map into a new directory</source>
        <translation>Die Stichproben, den Konsens und alle Karten in einem neuen Ordner speichern</translation>
    </message>
    <message>
        <source>Output Directory for the Samples</source>
        <translation>Stichproben exportieren nach</translation>
    </message>
    <message>
        <source>sample, %1</source>
        <translation>Stichprobe, %1</translation>
    </message>
    <message>
        <source>%1, not converged</source>
        <translation>%1, nicht konvergiert</translation>
    </message>
</context>
<context>
    <name>segscope::SampleGallery</name>
    <message>
        <source>Gallery of samples</source>
        <translation>Galerie der Stichproben</translation>
    </message>
    <message>
        <source>The samples differ only in detail. Click one, or press ← and →.</source>
        <translation>Die Stichproben unterscheiden sich nur im Detail. Klicken Sie auf eine oder drücken Sie ← und →.</translation>
    </message>
    <message>
        <source>Sample %1 of alternative %2</source>
        <translation>Stichprobe %1 der Alternative %2</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>Warm-up: these are not yet posterior samples.</source>
        <translation>Einlaufphase: Das sind noch keine Stichproben des Posteriors.</translation>
    </message>
    <message>
        <source>%1 alternatives, with their fractions of the samples. Click one, or press ← and →.</source>
        <translation>%1 Alternativen mit ihren Anteilen an den Stichproben. Klicken Sie auf eine oder drücken Sie ← und →.</translation>
    </message>
    <message>
        <source>%1 alternatives. The chains rarely switch between them, so their probabilities are unknown.</source>
        <translation>%1 Alternativen. Die Ketten wechseln selten zwischen ihnen, daher sind ihre Wahrscheinlichkeiten unbekannt.</translation>
    </message>
    <message>
        <source>%1  %2 ± %3%</source>
        <translation>%1  %2 ± %3 %</translation>
    </message>
    <message>
        <source>%1 of %2 in alternative %3: %4</source>
        <translation>%1 von %2 in Alternative %3: %4</translation>
    </message>
</context>
<context>
    <name>segscope::SamplePanes</name>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>warming up</source>
        <translation>Einlaufen</translation>
    </message>
    <message>
        <source>over %1 samples</source>
        <translation>über %1 Stichproben</translation>
    </message>
    <message>
        <source>Mean field</source>
        <translation>Mean Field</translation>
    </message>
    <message>
        <source>Updating</source>
        <translation>Wird aktualisiert</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>chain %1, warming up</source>
        <translation>Kette %1, Einlaufphase</translation>
    </message>
    <message>
        <source>chain %1, draw %2</source>
        <translation>Kette %1, Ziehung %2</translation>
    </message>
    <message>
        <source>One proposal</source>
        <translation>Ein Vorschlag</translation>
    </message>
    <message>
        <source>for the level set of %1</source>
        <translation>für das Level-Set von %1</translation>
    </message>
    <message>
        <source>φ raised</source>
        <translation>φ angehoben</translation>
    </message>
    <message>
        <source>φ lowered</source>
        <translation>φ gesenkt</translation>
    </message>
    <message>
        <source>relabelled</source>
        <translation>Label geändert</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>of %1 samples</source>
        <translation>von %1 Stichproben</translation>
    </message>
    <message>
        <source>chain %1</source>
        <translation>Kette %1</translation>
    </message>
    <message>
        <source>latest</source>
        <translation>neueste</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Probability of a boundary</source>
        <translation>Wahrscheinlichkeit einer Grenze</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Contours of %1</source>
        <translation>Höhenlinien von %1</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50 %</translation>
    </message>
    <message>
        <source>Same region</source>
        <translation>Gleiche Region</translation>
    </message>
    <message>
        <source>Same region as the marked pixel</source>
        <translation>Gleiche Region wie das markierte Pixel</translation>
    </message>
    <message>
        <source>Level set φ of %1</source>
        <translation>Level-Set φ von %1</translation>
    </message>
    <message>
        <source>−6: outside</source>
        <translation>−6: außen</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>+6: inside</source>
        <translation>+6: innen</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>Wahrscheinlichkeit von %1</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>Label %1</translation>
    </message>
    <message>
        <source>approximation of the same CRF</source>
        <translation>dasselbe CRF, genähert</translation>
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
        <translation>Klicken Sie auf ein Pixel, um den Bezug zu wählen</translation>
    </message>
    <message>
        <source>draw %1</source>
        <translation>Ziehung %1</translation>
    </message>
</context>
<context>
    <name>segscope::SampleViewBar</name>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>One segmentation at a time</source>
        <translation>Jeweils eine Segmentierung</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Umrisse</translation>
    </message>
    <message>
        <source>The outlines of many samples, coloured by chain</source>
        <translation>Die Umrisse vieler Stichproben, nach Kette gefärbt</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Höhenlinien</translation>
    </message>
    <message>
        <source>Where a label&apos;s probability is 5, 50 and 95%</source>
        <translation>Wo die Wahrscheinlichkeit eines Labels 5, 50 und 95 % beträgt</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Entropy</source>
        <translation>Entropie</translation>
    </message>
    <message>
        <source>Same region</source>
        <translation>Gleiche Region</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Each pixel&apos;s most frequent label</source>
        <translation>Das häufigste Label jedes Pixels</translation>
    </message>
    <message>
        <source>Level Set φ</source>
        <translation>Level-Set φ</translation>
    </message>
    <message>
        <source>The field whose zero crossing is a label&apos;s outline</source>
        <translation>Das Feld, dessen Nulldurchgang der Umriss eines Labels ist</translation>
    </message>
    <message>
        <source>Follow the Next Chain</source>
        <translation>Der nächsten Kette folgen</translation>
    </message>
    <message>
        <source>Unmark the Pixel</source>
        <translation>Markierung des Pixels aufheben</translation>
    </message>
    <message>
        <source>Label shown</source>
        <translation>Gezeigtes Label</translation>
    </message>
    <message>
        <source>The posterior probability of a boundary at each pixel</source>
        <translation>Die A-posteriori-Wahrscheinlichkeit einer Grenze an jedem Pixel</translation>
    </message>
    <message>
        <source>The marginal probability of a label at each pixel</source>
        <translation>Die Randwahrscheinlichkeit eines Labels an jedem Pixel</translation>
    </message>
    <message>
        <source>The entropy of each pixel&apos;s marginal distribution</source>
        <translation>Die Entropie der Randverteilung jedes Pixels</translation>
    </message>
    <message>
        <source>The probability that each pixel has the same label as the clicked pixel</source>
        <translation>Die Wahrscheinlichkeit, dass ein Pixel dasselbe Label wie das angeklickte hat</translation>
    </message>
    <message>
        <source>The displayed label. You can also click it in the image.</source>
        <translation>Das gezeigte Label. Sie können es auch im Bild anklicken.</translation>
    </message>
    <message>
        <source>Only the one-stage level-set sampler has a field φ.</source>
        <translation>Nur der einstufige Level-Set-Sampler hat ein Feld φ.</translation>
    </message>
</context>
<context>
    <name>segscope::SampleWorkspace</name>
    <message>
        <source>Show the Sample Beside Other Views</source>
        <translation>Stichprobe neben anderen Ansichten zeigen</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>R-hat, ESS and traces</source>
        <translation>R-hat, ESS und Verläufe</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>%1 chains at %2</source>
        <translation>%1 Ketten bei %2</translation>
    </message>
    <message>
        <source>%1 in %2% of the samples</source>
        <translation>%1 in %2 % der Stichproben</translation>
    </message>
    <message>
        <source>The learned boundary model is in use. Remove it in Learn.</source>
        <translation>Das gelernte Grenzmodell wird verwendet. Entfernen lässt es sich unter „Lernen“.</translation>
    </message>
    <message>
        <source>Samples at %1</source>
        <translation>Stichproben mit %1</translation>
    </message>
</context>
<context>
    <name>segscope::SceneListPanel</name>
    <message>
        <source>Images of the project</source>
        <translation>Bilder des Projekts</translation>
    </message>
    <message>
        <source>PageUp and PageDown step through the images. Each keeps its strokes and pinned results.</source>
        <translation>Bild auf und Bild ab blättern durch die Bilder. Jedes behält seine Striche und angehefteten Ergebnisse.</translation>
    </message>
    <message>
        <source>Image %L1 of %L2</source>
        <translation>Bild %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>segscope::ScoreCard</name>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>No CRF</source>
        <translation>Ohne CRF</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>CRF</source>
        <translation>CRF</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>A preview is not scored.</source>
        <translation>Eine Vorschau wird nicht bewertet.</translation>
    </message>
    <message>
        <source>* The ground truth&apos;s labels are not the input&apos;s classes, so they were matched by overlap.</source>
        <translation>* Die Labels der Referenz sind nicht die Klassen der Eingabe und wurden daher erst nach Überlappung zugeordnet.</translation>
    </message>
    <message>
        <source>The CRF improved the scores.</source>
        <translation>Das CRF verbessert die Werte.</translation>
    </message>
    <message>
        <source>Better than the input.</source>
        <translation>Besser als die Eingabe.</translation>
    </message>
    <message>
        <source>The CRF worsened the scores.</source>
        <translation>Mit CRF schlechtere Werte.</translation>
    </message>
    <message>
        <source>Worse than the input.</source>
        <translation>Schlechter als die Eingabe.</translation>
    </message>
    <message>
        <source>The metrics disagree.</source>
        <translation>Die Metriken sind uneins.</translation>
    </message>
    <message>
        <source>Same scores as the input.</source>
        <translation>Gleiche Werte wie die Eingabe.</translation>
    </message>
</context>
<context>
    <name>segscope::SegmentPanes</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>durch %1</translation>
    </message>
    <message>
        <source>still wrong</source>
        <translation>weiter falsch</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>log₁₀ of relative weight</source>
        <translation>log₁₀ des relativen Gewichts</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Entropy, bits</source>
        <translation>Entropie, Bit</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>Wahrscheinlichkeit von %1</translation>
    </message>
    <message>
        <source>Click a pixel</source>
        <translation>Auf ein Pixel klicken</translation>
    </message>
    <message>
        <source>This method has no such view</source>
        <translation>Diese Methode hat keine solche Ansicht</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Add or enable a ground truth to see scores.</source>
        <translation>Für Werte eine Referenz hinzufügen oder anhaken.</translation>
    </message>
    <message>
        <source>Unrefined input</source>
        <translation>Unverfeinerte Eingabe</translation>
    </message>
    <message>
        <source>Changed pixels</source>
        <translation>Geänderte Pixel</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>newly wrong</source>
        <translation>neu falsch</translation>
    </message>
    <message>
        <source>Kernel weights</source>
        <translation>Kernelgewichte</translation>
    </message>
    <message>
        <source>Maximum probability</source>
        <translation>Höchste Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>This view requires a ground truth</source>
        <translation>Diese Ansicht braucht eine Referenz</translation>
    </message>
</context>
<context>
    <name>segscope::SegmentWorkspace</name>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>T&amp;uning</source>
        <translation>&amp;Abstimmung</translation>
    </message>
    <message>
        <source>Show the Tuning Panel</source>
        <translation>Abstimmung einblenden</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Abstimmen</translation>
    </message>
    <message>
        <source>&amp;Live Update</source>
        <translation>&amp;Live-Aktualisierung</translation>
    </message>
    <message>
        <source>Live update is off</source>
        <translation>Live-Aktualisierung ist aus</translation>
    </message>
    <message>
        <source>Update &amp;Now</source>
        <translation>&amp;Jetzt aktualisieren</translation>
    </message>
    <message>
        <source>Updating…</source>
        <translation>Wird aktualisiert …</translation>
    </message>
    <message>
        <source>Out of date: press F5 or L</source>
        <translation>Veraltet: F5 oder L drücken</translation>
    </message>
    <message>
        <source>%1 labels, %L2 ms</source>
        <translation>%1 Labels, %L2 ms</translation>
    </message>
    <message>
        <source>label %1</source>
        <translation>Label %1</translation>
    </message>
    <message>
        <source>%1, probability %L2</source>
        <translation>%1, Wahrscheinlichkeit %L2</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>Plot the score over two parameters, or optimise all of them</source>
        <translation>Den Wert über zwei Parametern darstellen oder alle optimieren</translation>
    </message>
    <message>
        <source>Recompute the result after every change</source>
        <translation>Das Ergebnis jeder Änderung folgen lassen</translation>
    </message>
    <message>
        <source>%1, ground truth %2</source>
        <translation>%1, Referenz %2</translation>
    </message>
</context>
<context>
    <name>segscope::Session</name>
    <message>
        <source>Opening the example</source>
        <translation>Beispiel wird geöffnet</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Reading the files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Locate Files</source>
        <translation>Dateien suchen</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Save with Inputs</source>
        <translation>Mit Eingaben speichern</translation>
    </message>
    <message>
        <source>Projects (*.segscope)</source>
        <translation>Projekte (*.segscope)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save your changes to this project first?</source>
        <translation>Die Änderungen an diesem Projekt zuerst speichern?</translation>
    </message>
    <message>
        <source>Inspecting the files</source>
        <translation>Dateien werden geprüft</translation>
    </message>
    <message>
        <source>The project was not saved. %1 It is still open: use Save As to choose another path.</source>
        <translation>Das Projekt wurde nicht gespeichert. %1 Es ist noch geöffnet: Wählen Sie mit „Speichern unter“ einen anderen Pfad.</translation>
    </message>
</context>
<context>
    <name>segscope::SettingsForm</name>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
</context>
<context>
    <name>segscope::StartPage</name>
    <message>
        <source>Start with an example</source>
        <translation>Mit einem Beispiel beginnen</translation>
    </message>
    <message>
        <source>Segment an image, quantify the uncertainty, and compare evaluation metrics.</source>
        <translation>Ein Bild segmentieren, die Unsicherheit bestimmen und Bewertungsmetriken vergleichen.</translation>
    </message>
    <message>
        <source>Drop an image here, optionally with its class probabilities or rough labels and its ground truths.
Or click to choose files.</source>
        <translation>Legen Sie hier ein Bild ab, gern mit Klassenwahrscheinlichkeiten oder groben Labels und Referenzen.
Oder klicken Sie, um Dateien zu wählen.</translation>
    </message>
</context>
<context>
    <name>segscope::StatusBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>x %1, y %2     value %3     %4</source>
        <translation>x %1, y %2     Wert %3     %4</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1, noch %2 s</translation>
    </message>
    <message>
        <source>%1, %2 min left</source>
        <translation>%1, noch %2 min</translation>
    </message>
</context>
<context>
    <name>segscope::StepScrubber</name>
    <message>
        <source>Energy per pixel after each step</source>
        <translation>Energie je Pixel nach jedem Schritt</translation>
    </message>
    <message>
        <source>Step to show</source>
        <translation>Gezeigter Schritt</translation>
    </message>
    <message>
        <source>Drag to see the result after each step</source>
        <translation>Ziehen, um das Ergebnis nach jedem Schritt zu sehen</translation>
    </message>
</context>
<context>
    <name>segscope::TablePage</name>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
</context>
<context>
    <name>segscope::Text</name>
    <message>
        <source>%1 needs about %2 GB of memory, and %3 GB is available.</source>
        <translation>%1 braucht etwa %2 GB Arbeitsspeicher, verfügbar sind %3 GB.</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>The label compatibilities must be numbers from -%1 to %1.</source>
        <translation>Die Label-Kompatibilitäten müssen Zahlen von -%1 bis %1 sein.</translation>
    </message>
    <message>
        <source>The label compatibilities must form a square, not %1 rows of %2.</source>
        <translation>Die Label-Kompatibilitäten müssen quadratisch sein, nicht %1 Zeilen zu je %2.</translation>
    </message>
    <message>
        <source>The label compatibilities are for %1 labels, and the input has %2.</source>
        <translation>Die Label-Kompatibilitäten gelten für %1 Labels, die Eingabe hat aber %2.</translation>
    </message>
    <message>
        <source>Keeping the probabilities of %1 labels at %2 pixels</source>
        <translation>Das Speichern der Wahrscheinlichkeiten von %1 Labels für %2 Pixel</translation>
    </message>
    <message>
        <source>Mean field on the grid</source>
        <translation>Mean Field auf dem Gitter</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>How many times every pixel is updated, one after another.</source>
        <translation>Wie oft jedes Pixel aktualisiert wird, eines nach dem anderen.</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Colour tolerance</source>
        <translation>Farbtoleranz</translation>
    </message>
    <message>
        <source>8-bit steps</source>
        <translation>8-Bit-Stufen</translation>
    </message>
    <message>
        <source>How different two colours may be and still count as similar; srgb in pydensecrf.</source>
        <translation>Wie verschieden zwei Farben sein dürfen, um noch als ähnlich zu gelten; srgb in pydensecrf.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Iterationen</translation>
    </message>
    <message>
        <source>How many times every pixel is updated; the argument of inference in pydensecrf.</source>
        <translation>Wie oft jedes Pixel aktualisiert wird; das Argument von inference in pydensecrf.</translation>
    </message>
    <message>
        <source>pydensecrf</source>
        <translation>pydensecrf</translation>
    </message>
    <message>
        <source>Krähenbühl and Koltun</source>
        <translation>Krähenbühl und Koltun</translation>
    </message>
    <message>
        <source>DeepLab</source>
        <translation>DeepLab</translation>
    </message>
    <message>
        <source>DeepLab on VOC</source>
        <translation>DeepLab auf VOC</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Eine Region</translation>
    </message>
    <message>
        <source>Also score the whole image as one region.</source>
        <translation>Auch das ganze Bild als eine einzige Region bewerten.</translation>
    </message>
    <message>
        <source>Every pixel alone</source>
        <translation>Jedes Pixel für sich</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Superpixels</source>
        <translation>Superpixel</translation>
    </message>
    <message>
        <source>Also score about 100 SLIC superpixels of the image.</source>
        <translation>Auch etwa 100 SLIC-Superpixel des Bildes bewerten.</translation>
    </message>
    <message>
        <source>k-means</source>
        <translation>k-Means</translation>
    </message>
    <message>
        <source>Also score five clusters of the image&apos;s colours.</source>
        <translation>Auch fünf Cluster der Bildfarben bewerten.</translation>
    </message>
    <message>
        <source>Threshold of the ucm2</source>
        <translation>Schwelle der ucm2</translation>
    </message>
    <message>
        <source>A hierarchy&apos;s regions merge across contours up to this strength.</source>
        <translation>Die Regionen einer Hierarchie verschmelzen über Konturen bis zu dieser Stärke.</translation>
    </message>
    <message>
        <source>Paint strokes in two or more labels, drag a box around an object, or add rough labels or class probabilities.</source>
        <translation>Malen Sie Striche mit mindestens zwei Labels, ziehen Sie einen Rahmen um ein Objekt, oder fügen Sie grobe Labels oder Klassenwahrscheinlichkeiten hinzu.</translation>
    </message>
    <message>
        <source>All strokes have one label. Paint with a second label too, such as over the background.</source>
        <translation>Alle Striche haben dasselbe Label. Malen Sie auch mit einem zweiten, etwa über den Hintergrund.</translation>
    </message>
    <message>
        <source>What the result files hold.</source>
        <translation>Was die Ergebnisdateien enthalten.</translation>
    </message>
    <message>
        <source>Region maps</source>
        <translation>Regionenkarten</translation>
    </message>
    <message>
        <source>Class maps</source>
        <translation>Klassenkarten</translation>
    </message>
    <message>
        <source>Edge maps</source>
        <translation>Kantenkarten</translation>
    </message>
    <message>
        <source>Hierarchies (ucm2)</source>
        <translation>Hierarchien (ucm2)</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>Schwellen</translation>
    </message>
    <message>
        <source>Images scored: %1.</source>
        <translation>Bewertete Bilder: %1.</translation>
    </message>
    <message>
        <source>Partial: %1 of %2 images scored.</source>
        <translation>Unvollständig: %1 von %2 Bildern bewertet.</translation>
    </message>
    <message>
        <source>%1 is read as: %2.</source>
        <translation>%1 wird gelesen als: %2.</translation>
    </message>
    <message>
        <source>ODS uses the best threshold for the data set, OIS the best for each image. Covering pools areas, and class scores pool the confusion matrix.</source>
        <translation>ODS nutzt die beste Schwelle für den Datensatz, OIS die beste für jedes Bild. Die Überdeckung summiert Flächen, die Klassenwerte summieren die Konfusionsmatrix.</translation>
    </message>
    <message>
        <source>No result in %1 could be scored. %2</source>
        <translation>Kein Ergebnis in %1 ließ sich bewerten. %2</translation>
    </message>
    <message>
        <source>Boundary AP ↑</source>
        <translation>Grenz-AP ↑</translation>
    </message>
    <message>
        <source>Best covering ↑</source>
        <translation>Beste Überdeckung ↑</translation>
    </message>
    <message>
        <source>Synthetic logits</source>
        <translation>Synthetische Logits</translation>
    </message>
    <message>
        <source>Model-labelled</source>
        <translation>Vom Modell gelabelt</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>Kaffee</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>Löffel</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Exact (synthetic)</source>
        <translation>Exakt (synthetisch)</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>Kaffee</translation>
    </message>
    <message>
        <source>Photo: Rachel Michetti, CC0</source>
        <translation>Foto: Rachel Michetti, CC0</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Synthetic</source>
        <translation>Synthetisch</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Segment with a few strokes</source>
        <translation>Mit wenigen Strichen segmentieren</translation>
    </message>
    <message>
        <source>Photo: SpaceX, public domain</source>
        <translation>Foto: SpaceX, gemeinfrei</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Image: Müller et al. 2018, CC0</source>
        <translation>Bild: Müller et al. 2018, CC0</translation>
    </message>
    <message>
        <source>There is no example named %1.</source>
        <translation>Es gibt kein Beispiel namens %1.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keins</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Apply to</source>
        <translation>Anwenden auf</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Class probabilities</source>
        <translation>Klassenwahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>There are no class probabilities to filter. Add scores, rough labels or strokes.</source>
        <translation>Es gibt keine Klassenwahrscheinlichkeiten zum Filtern. Fügen Sie Klassenwerte, grobe Labels oder Striche hinzu.</translation>
    </message>
    <message>
        <source>F = %1</source>
        <translation>F = %1</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Fast bilateral solver</source>
        <translation>Schneller bilateraler Löser</translation>
    </message>
    <message>
        <source>Smooths the probabilities within areas of similar colour.</source>
        <translation>Glättet die Wahrscheinlichkeiten in Flächen ähnlicher Farbe.</translation>
    </message>
    <message>
        <source>Dense CRF</source>
        <translation>Dichtes CRF</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>Iteration</translation>
    </message>
    <message>
        <source>Free energy</source>
        <translation>Freie Energie</translation>
    </message>
    <message>
        <source>per px</source>
        <translation>je px</translation>
    </message>
    <message>
        <source>Graph cuts</source>
        <translation>Graphschnitte</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Grid mean field</source>
        <translation>Mean Field (Gitter)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Sampling %1 pixels with %2 labels in %3 chains</source>
        <translation>Das Sampling von %1 Pixeln mit %2 Labels in %3 Ketten</translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation>Sampler</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Level set</source>
        <translation>Level-Set</translation>
    </message>
    <message>
        <source>Pixels (Gibbs)</source>
        <translation>Pixel (Gibbs)</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Working size</source>
        <translation>Arbeitsgröße</translation>
    </message>
    <message>
        <source>MP</source>
        <translation>MP</translation>
    </message>
    <message>
        <source>A larger image is sampled at this size, unless it comes with an input.</source>
        <translation>Ein größeres Bild wird in dieser Größe gesampelt, sofern es keine Eingabe hat.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same samples.</source>
        <translation>Derselbe Startwert liefert dieselben Stichproben.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Boundary tolerance</source>
        <translation>Grenztoleranz</translation>
    </message>
    <message>
        <source>× diagonal</source>
        <translation>× Diagonale</translation>
    </message>
    <message>
        <source>Labels are split into 4-connected components.</source>
        <translation>Labels werden in 4-zusammenhängende Komponenten geteilt.</translation>
    </message>
    <message>
        <source>Labels are used as given.</source>
        <translation>Labels werden unverändert verwendet.</translation>
    </message>
    <message>
        <source>Boundaries match within %1 of the diagonal.</source>
        <translation>Grenzen passen zusammen, wenn sie höchstens %1 der Diagonale trennt.</translation>
    </message>
    <message>
        <source>Held out: %1 %2, and %3 for the input alone (images: %4).</source>
        <translation>Zurückgehalten: %1 %2, mit der bloßen Eingabe %3 (Bilder: %4).</translation>
    </message>
    <message>
        <source>Tuned on: %1 %2, and %3 for the input alone (images: %4).</source>
        <translation>Zum Abstimmen: %1 %2, mit der bloßen Eingabe %3 (Bilder: %4).</translation>
    </message>
    <message>
        <source>%1 is undefined for these images. Choose another metric.</source>
        <translation>%1 ist für diese Bilder nicht definiert. Wählen Sie eine andere Metrik.</translation>
    </message>
    <message>
        <source>The sweep has %1 cells, and at most %2 are allowed.</source>
        <translation>Das Raster hat %1 Zellen, erlaubt sind höchstens %2.</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Pixels this close, if their colours are similar, share one value; sigma_spatial in OpenCV.</source>
        <translation>So nahe Pixel teilen sich einen Wert, wenn ihre Farben ähnlich sind; sigma_spatial in OpenCV.</translation>
    </message>
    <message>
        <source>Brightness tolerance</source>
        <translation>Helligkeitstoleranz</translation>
    </message>
    <message>
        <source>How far brightness may differ within a cell; sigma_luma in OpenCV.</source>
        <translation>Wie stark die Helligkeit in einer Zelle abweichen darf; sigma_luma in OpenCV.</translation>
    </message>
    <message>
        <source>Hue tolerance</source>
        <translation>Farbtontoleranz</translation>
    </message>
    <message>
        <source>How far colour, apart from brightness, may differ within a cell; sigma_chroma in OpenCV.</source>
        <translation>Wie stark die Farbe, abgesehen von der Helligkeit, in einer Zelle abweichen darf; sigma_chroma in OpenCV.</translation>
    </message>
    <message>
        <source>Smoothness</source>
        <translation>Glattheit</translation>
    </message>
    <message>
        <source>Smoothing %1 pixels with %2 labels</source>
        <translation>Das Glätten von %1 Pixeln mit %2 Labels</translation>
    </message>
    <message>
        <source>The image has %1 channels, and at most %2 can be compared.</source>
        <translation>Das Bild hat %1 Kanäle; vergleichen lassen sich höchstens %2.</translation>
    </message>
    <message>
        <source>The lattice of an image of %1 pixels</source>
        <translation>Das Gitter eines Bildes mit %1 Pixeln</translation>
    </message>
    <message>
        <source>A lattice this fine</source>
        <translation>Ein so feines Gitter</translation>
    </message>
    <message>
        <source>A lattice this fine, with %1 labels,</source>
        <translation>Ein so feines Gitter mit %1 Labels</translation>
    </message>
    <message>
        <source>Patches of radius %1 in %2 channels have %3 values; the limit is %4.</source>
        <translation>Ausschnitte mit Radius %1 in %2 Kanälen haben %3 Werte; erlaubt sind %4.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Which pixels are averaged: those nearby, those also of similar colour, or those with similar surroundings.</source>
        <translation>Welche Pixel gemittelt werden: nahe, nahe mit ähnlicher Farbe oder solche mit ähnlicher Umgebung.</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauß</translation>
    </message>
    <message>
        <source>Bilateral</source>
        <translation>Bilateral</translation>
    </message>
    <message>
        <source>Non-local means</source>
        <translation>Nichtlokales Mittel</translation>
    </message>
    <message>
        <source>How different two colours may be and still be averaged by the bilateral filter.</source>
        <translation>Wie verschieden zwei Farben sein dürfen, damit der bilaterale Filter sie noch mittelt.</translation>
    </message>
    <message>
        <source>Patch tolerance</source>
        <translation>Ausschnitt-Toleranz</translation>
    </message>
    <message>
        <source>How different two patches may be and still be averaged by non-local means. Start at twice the noise.</source>
        <translation>Wie verschieden zwei Ausschnitte sein dürfen, damit das nichtlokale Mittel sie noch mittelt. Beginnen Sie beim Doppelten des Rauschens.</translation>
    </message>
    <message>
        <source>Patch radius</source>
        <translation>Ausschnitt-Radius</translation>
    </message>
    <message>
        <source>How far a patch extends from its pixel.</source>
        <translation>Wie weit ein Ausschnitt um sein Pixel reicht.</translation>
    </message>
    <message>
        <source>Patch dimensions</source>
        <translation>Ausschnitt-Dimensionen</translation>
    </message>
    <message>
        <source>How many principal components describe a patch.</source>
        <translation>Wie viele Hauptkomponenten einen Ausschnitt beschreiben.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>An expansion offers one label to every pixel; a swap lets two labels trade pixels. With two labels in all, the cut is exact either way.</source>
        <translation>Eine Expansion bietet jedem Pixel ein Label an; bei einem Tausch tauschen zwei Labels Pixel. Bei nur zwei Labels ist der Schnitt in beiden Fällen exakt.</translation>
    </message>
    <message>
        <source>α-expansion</source>
        <translation>α-Expansion</translation>
    </message>
    <message>
        <source>α-β swap</source>
        <translation>α-β-Tausch</translation>
    </message>
    <message>
        <source>How many times every move may be tried. The run ends sooner once none helps.</source>
        <translation>Wie oft jeder Zug versucht werden darf. Der Lauf endet früher, sobald keiner mehr hilft.</translation>
    </message>
    <message>
        <source>A graph cut on %1 pixels</source>
        <translation>Ein Graphschnitt über %1 Pixel</translation>
    </message>
    <message>
        <source>line %1 is not a segment, a row, a first and a last column within %2</source>
        <translation>Zeile %1 besteht nicht aus Segment, Zeile, erster und letzter Spalte innerhalb von %2</translation>
    </message>
    <message>
        <source>a run length is malformed</source>
        <translation>eine Lauflänge ist fehlerhaft</translation>
    </message>
    <message>
        <source>its run lengths do not add up to %1 pixels</source>
        <translation>die Lauflängen ergeben zusammen nicht %1 Pixel</translation>
    </message>
    <message>
        <source>This COCO panoptic file only lists segments. Their pixels are in the PNG files that come with it; give those instead.</source>
        <translation>Diese COCO-Panoptic-Datei listet die Segmente nur auf. Ihre Pixel stehen in den zugehörigen PNG-Dateien; geben Sie diese an.</translation>
    </message>
    <message>
        <source>Annotation %1 has a box but no segmentation.</source>
        <translation>Annotation %1 hat einen Rahmen, aber keine Segmentierung.</translation>
    </message>
    <message>
        <source>an annotation has no category_id from 0 to %1</source>
        <translation>eine Annotation hat keine category_id von 0 bis %1</translation>
    </message>
    <message>
        <source>This JPEG is neither grey, RGB nor CMYK.</source>
        <translation>Dieses JPEG ist weder grau noch RGB noch CMYK.</translation>
    </message>
    <message>
        <source>A shape of type &quot;%1&quot; with %2 points cannot be drawn.</source>
        <translation>Eine Form vom Typ „%1“ mit %2 Punkten lässt sich nicht zeichnen.</translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation>eine Zahl fehlt</translation>
    </message>
    <message>
        <source>its shape is not a list of sizes</source>
        <translation>die Form ist keine Liste von Größen</translation>
    </message>
    <message>
        <source>TIFF samples of %1 bits in format %2 cannot be read.</source>
        <translation>TIFF-Werte mit %1 Bit im Format %2 lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file is damaged, or its format is none of PNG, JPEG, TIFF, BMP, GIF, WebP, PPM, .npy, .npz, .mat, .seg, labelme and COCO.</source>
        <translation>Die Datei ist beschädigt oder hat keines der Formate PNG, JPEG, TIFF, BMP, GIF, WebP, PPM, .npy, .npz, .mat, .seg, labelme und COCO.</translation>
    </message>
    <message>
        <source>The file is damaged or truncated (%1).</source>
        <translation>Die Datei ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>The JSON is damaged or truncated at line %1: %2.</source>
        <translation>Das JSON ist in Zeile %1 beschädigt oder bricht ab: %2.</translation>
    </message>
    <message>
        <source>The value %1 is ignored (%2 pixels).</source>
        <translation>Der Wert %1 wird ignoriert (%2 Pixel).</translation>
    </message>
    <message>
        <source>Negative values (%1) are ignored.</source>
        <translation>Negative Werte (%1) werden ignoriert.</translation>
    </message>
    <message>
        <source>This is a photo, or labels that JPEG compression has blended into %1 colours. Save labels as PNG.</source>
        <translation>Das ist ein Foto, oder es sind Labels, die die JPEG-Kompression zu %1 Farben vermischt hat. Speichern Sie Labels als PNG.</translation>
    </message>
    <message>
        <source>JPEG compression has blended the colours of these labels. Save them as PNG.</source>
        <translation>Die JPEG-Kompression hat die Farben dieser Labels vermischt. Speichern Sie sie als PNG.</translation>
    </message>
    <message>
        <source>Each colour is one class; PASCAL VOC&apos;s colours have VOC&apos;s ids.</source>
        <translation>Jede Farbe ist eine Klasse; die Farben von PASCAL VOC erhalten dessen Nummern.</translation>
    </message>
    <message>
        <source>VOC&apos;s void colour is ignored.</source>
        <translation>Die Void-Farbe von VOC wird ignoriert.</translation>
    </message>
    <message>
        <source>Its size is %1, but the image&apos;s is %2.</source>
        <translation>Die Größe ist %1, die des Bildes aber %2.</translation>
    </message>
    <message>
        <source>%1 Width and height seem to be swapped.</source>
        <translation>%1 Breite und Höhe scheinen vertauscht zu sein.</translation>
    </message>
    <message>
        <source>Reading %1 values</source>
        <translation>Das Lesen von %1 Werten</translation>
    </message>
    <message>
        <source>%1×%2 is too large: it has %3 megapixels and needs at least %4 GB of memory. The limit is %5 megapixels.</source>
        <translation>%1×%2 ist zu groß: Das sind %3 Megapixel, die mindestens %4 GB Arbeitsspeicher brauchen. Erlaubt sind %5 Megapixel.</translation>
    </message>
    <message>
        <source>infinite</source>
        <translation>unendlich</translation>
    </message>
    <message>
        <source>%1 cannot be listed: %2.</source>
        <translation>%1 lässt sich nicht auflisten: %2.</translation>
    </message>
    <message>
        <source>This is a hierarchy, cut at the thresholds 0.1 to 0.9.</source>
        <translation>Das ist eine Hierarchie, geschnitten an den Schwellen 0,1 bis 0,9.</translation>
    </message>
    <message>
        <source>Its values sum to 1 at each pixel. If they are probabilities, use --probabilities.</source>
        <translation>Die Werte ergeben in jedem Pixel die Summe 1. Falls es Wahrscheinlichkeiten sind, verwenden Sie --probabilities.</translation>
    </message>
    <message>
        <source>Upsampled bilinearly from %1 to the image&apos;s %2.</source>
        <translation>Bilinear von %1 auf die Bildgröße %2 vergrößert.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs. Choose another name for the output.</source>
        <translation>%1 ist eine der Eingaben. Wählen Sie für die Ausgabe einen anderen Namen.</translation>
    </message>
    <message>
        <source>Expanding and reading this archive</source>
        <translation>Das Entpacken und Lesen dieses Archivs</translation>
    </message>
    <message>
        <source>Regions in the candidate</source>
        <translation>Regionen im Kandidaten</translation>
    </message>
    <message>
        <source>log₁₀ of the number of regions</source>
        <translation>log₁₀ der Regionenzahl</translation>
    </message>
    <message>
        <source>Consistency errors</source>
        <translation>Konsistenzfehler</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Variation of information</source>
        <translation>Variation der Information</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Cheating GCE and LCE</source>
        <translation>GCE und LCE austricksen</translation>
    </message>
    <message>
        <source>Can you score perfectly without looking at the image?</source>
        <translation>Geht die Bestnote, ohne das Bild anzusehen?</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>Malen mit</translation>
    </message>
    <message>
        <source>0, blue</source>
        <translation>0, blau</translation>
    </message>
    <message>
        <source>1, orange</source>
        <translation>1, orange</translation>
    </message>
    <message>
        <source>2, green</source>
        <translation>2, grün</translation>
    </message>
    <message>
        <source>3, pink</source>
        <translation>3, rosa</translation>
    </message>
    <message>
        <source>Candidate C: click to paint</source>
        <translation>Kandidat C: zum Malen klicken</translation>
    </message>
    <message>
        <source>Pixels: C (rows) by T</source>
        <translation>Pixel: C (Zeilen) gegen T</translation>
    </message>
    <message>
        <source>Entropies, in bits</source>
        <translation>Entropien in Bit</translation>
    </message>
    <message>
        <source>Rand index = (%1 + %2) / 28 = %3.   VI = %4 + %5 = %6 bits.</source>
        <translation>Rand-Index = (%1 + %2) / 28 = %3.   VI = %4 + %5 = %6 Bit.</translation>
    </message>
    <message>
        <source>Counting pairs</source>
        <translation>Paare zählen</translation>
    </message>
    <message>
        <source>Reveal the scores</source>
        <translation>Werte aufdecken</translation>
    </message>
    <message>
        <source>Show how each metric ranks the candidates.</source>
        <translation>Zeigen, wie jede Metrik die Kandidaten ordnet.</translation>
    </message>
    <message>
        <source>Use the open image</source>
        <translation>Geöffnetes Bild verwenden</translation>
    </message>
    <message>
        <source>Judge the first eight candidates of the Rank workspace instead.</source>
        <translation>Stattdessen die ersten acht Kandidaten aus „Rangfolge“ beurteilen.</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>Fein</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Coarse</source>
        <translation>Grob</translation>
    </message>
    <message>
        <source>Speckled</source>
        <translation>Gesprenkelt</translation>
    </message>
    <message>
        <source>No parts</source>
        <translation>Ohne Teile</translation>
    </message>
    <message>
        <source>Table cut</source>
        <translation>Tisch zerteilt</translation>
    </message>
    <message>
        <source>Blocky</source>
        <translation>Klotzig</translation>
    </message>
    <message>
        <source>Leaking</source>
        <translation>Auslaufend</translation>
    </message>
    <message>
        <source>Drag them into order, from best to worst</source>
        <translation>Durch Ziehen ordnen, vom besten zum schlechtesten</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Agree on an order first. Then reveal the scores.</source>
        <translation>Einigen Sie sich erst auf eine Reihenfolge. Decken Sie dann die Werte auf.</translation>
    </message>
    <message>
        <source>Best on top: click a score</source>
        <translation>Der beste oben: auf einen Wert klicken</translation>
    </message>
    <message>
        <source>You be the judge</source>
        <translation>Urteilen Sie selbst</translation>
    </message>
    <message>
        <source>Which metric ranks them as you do?</source>
        <translation>Welche Metrik ordnet sie so wie Sie?</translation>
    </message>
    <message>
        <source>Input: IoU %1</source>
        <translation>Eingabe: IoU %1</translation>
    </message>
    <message>
        <source>CRF: IoU %1</source>
        <translation>CRF: IoU %1</translation>
    </message>
    <message>
        <source>A fish and its tail</source>
        <translation>Ein Fisch und sein Schwanz</translation>
    </message>
    <message>
        <source>A fish and a starfish</source>
        <translation>Ein Fisch und ein Seestern</translation>
    </message>
    <message>
        <source>Long-range connections</source>
        <translation>Weitreichende Verbindungen</translation>
    </message>
    <message>
        <source>Should pixels far apart share a label if they look alike?</source>
        <translation>Sollen ferne Pixel dasselbe Label tragen, wenn sie sich ähneln?</translation>
    </message>
    <message>
        <source>Coupling</source>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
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
        <translation>Zahl der orangen Pixel</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Mean field</source>
        <translation>Mean Field</translation>
    </message>
    <message>
        <source>Exact marginals</source>
        <translation>Exakte Randverteilung</translation>
    </message>
    <message>
        <source>Free energy: the gap is KL</source>
        <translation>Freie Energie: Die Lücke ist KL</translation>
    </message>
    <message>
        <source>KL = %1 nats. The marginals are off by up to %2 in mean field, and %3 in the samples.</source>
        <translation>KL = %1 nat. Die Randverteilungen weichen beim Mean Field um bis zu %2 ab, bei den Stichproben um %3.</translation>
    </message>
    <message>
        <source>Can you trust mean field&apos;s probabilities?</source>
        <translation>Kann man den Wahrscheinlichkeiten des Mean Field trauen?</translation>
    </message>
    <message>
        <source>Bias of the proposals</source>
        <translation>Lenkung der Vorschläge</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Which proposal of the chain to show.</source>
        <translation>Welcher Vorschlag der Kette gezeigt wird.</translation>
    </message>
    <message>
        <source>Use the forward-backward ratio</source>
        <translation>Hin-Rück-Verhältnis verwenden</translation>
    </message>
    <message>
        <source>Without it the chain samples the wrong distribution.</source>
        <translation>Ohne es zieht die Kette aus der falschen Verteilung.</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>Forward-backward</source>
        <translation>Hin-Rück</translation>
    </message>
    <message>
        <source>Forw.-back.</source>
        <translation>Hin-Rück</translation>
    </message>
    <message>
        <source>Random u</source>
        <translation>Zufallszahl u</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Mean log ratio</source>
        <translation>Mittleres Log-Verhältnis</translation>
    </message>
    <message>
        <source>The chain</source>
        <translation>Die Kette</translation>
    </message>
    <message>
        <source>With the ratio, the chain&apos;s mean area is %1; the exact one is %2.</source>
        <translation>Mit dem Verhältnis ist die mittlere Fläche der Kette %1; exakt ist sie %2.</translation>
    </message>
    <message>
        <source>Without the ratio, the chain&apos;s mean area is %1; the exact one is %2.</source>
        <translation>Ohne das Verhältnis ist die mittlere Fläche der Kette %1; exakt ist sie %2.</translation>
    </message>
    <message>
        <source>Many proposals on 3×3 pixels</source>
        <translation>Viele Vorschläge auf 3×3 Pixeln</translation>
    </message>
    <message>
        <source>One Metropolis-Hastings step</source>
        <translation>Ein Metropolis-Hastings-Schritt</translation>
    </message>
    <message>
        <source>Area of the object</source>
        <translation>Fläche des Objekts</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>Fehlerrate</translation>
    </message>
    <message>
        <source>Corrupted</source>
        <translation>Verrauscht</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Area a</source>
        <translation>Fläche a</translation>
    </message>
    <message>
        <source>Error rate Pe</source>
        <translation>Fehlerrate Pe</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Missing the object altogether scores higher under %1.</source>
        <translation>Das Objekt ganz zu übersehen schneidet besser ab bei %1.</translation>
    </message>
    <message>
        <source>The small object</source>
        <translation>Das kleine Objekt</translation>
    </message>
    <message>
        <source>Width of the filter</source>
        <translation>Breite des Filters</translation>
    </message>
    <message>
        <source>The Gaussian&apos;s standard deviation, which sets the lattice&apos;s spacing.</source>
        <translation>Die Standardabweichung der Gaußfunktion, die den Gitterabstand bestimmt.</translation>
    </message>
    <message>
        <source>The point&apos;s x</source>
        <translation>x des Punkts</translation>
    </message>
    <message>
        <source>The point&apos;s y</source>
        <translation>y des Punkts</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Lattice</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>1. Splat: drag the point</source>
        <translation>1. Verteilen: Punkt ziehen</translation>
    </message>
    <message>
        <source>2. Blur</source>
        <translation>2. Glätten</translation>
    </message>
    <message>
        <source>3. Slice</source>
        <translation>3. Auslesen</translation>
    </message>
    <message>
        <source>Exact Gaussian</source>
        <translation>Exakte Gaußfunktion</translation>
    </message>
    <message>
        <source>Along the point&apos;s row</source>
        <translation>Entlang der Zeile des Punkts</translation>
    </message>
    <message>
        <source>Splat, blur, slice</source>
        <translation>Verteilen, glätten, auslesen</translation>
    </message>
    <message>
        <source>Width of the strait</source>
        <translation>Breite des Kanals</translation>
    </message>
    <message>
        <source>Width of the strait, px</source>
        <translation>Breite des Kanals, px</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Perfekt</translation>
    </message>
    <message>
        <source>Boundary F</source>
        <translation>Grenz-F</translation>
    </message>
    <message>
        <source>Covering</source>
        <translation>Überdeckung</translation>
    </message>
    <message>
        <source>The candidate is perfect. Now open a strait, just one pixel wide.</source>
        <translation>Der Kandidat ist perfekt. Öffnen Sie nun einen Kanal, nur ein Pixel breit.</translation>
    </message>
    <message>
        <source>The strait</source>
        <translation>Der Kanal</translation>
    </message>
    <message>
        <source>If the boundaries are nearly right, are the regions?</source>
        <translation>Wenn die Grenzen fast stimmen, stimmen dann die Regionen?</translation>
    </message>
    <message>
        <source>Row of the cut</source>
        <translation>Zeile des Schnitts</translation>
    </message>
    <message>
        <source>Candidate: drag the cut</source>
        <translation>Kandidat: Schnitt ziehen</translation>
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
        <translation>Der Kandidat hat keine Grenze.</translation>
    </message>
    <message>
        <source>No class is present in both maps.</source>
        <translation>Keine Klasse kommt in beiden Karten vor.</translation>
    </message>
    <message>
        <source>PRI</source>
        <translation>PRI</translation>
    </message>
    <message>
        <source>Probabilistic Rand index</source>
        <translation>Probabilistischer Rand-Index</translation>
    </message>
    <message>
        <source>NPRI</source>
        <translation>NPRI</translation>
    </message>
    <message>
        <source>Normalised probabilistic Rand index</source>
        <translation>Normierter probabilistischer Rand-Index</translation>
    </message>
    <message>
        <source>UPRI</source>
        <translation>UPRI</translation>
    </message>
    <message>
        <source>Uniform probabilistic Rand index</source>
        <translation>Gleichgewichteter probabilistischer Rand-Index</translation>
    </message>
    <message>
        <source>APRI</source>
        <translation>APRI</translation>
    </message>
    <message>
        <source>Area-weighted probabilistic Rand index</source>
        <translation>Flächengewichteter probabilistischer Rand-Index</translation>
    </message>
    <message>
        <source>LI</source>
        <translation>LI</translation>
    </message>
    <message>
        <source>Likelihood index</source>
        <translation>Likelihood-Index</translation>
    </message>
    <message>
        <source>ULI</source>
        <translation>ULI</translation>
    </message>
    <message>
        <source>Uniform likelihood index</source>
        <translation>Gleichgewichteter Likelihood-Index</translation>
    </message>
    <message>
        <source>ALI</source>
        <translation>ALI</translation>
    </message>
    <message>
        <source>Area-weighted likelihood index</source>
        <translation>Flächengewichteter Likelihood-Index</translation>
    </message>
    <message>
        <source>ARI</source>
        <translation>ARI</translation>
    </message>
    <message>
        <source>Adjusted Rand index</source>
        <translation>Korrigierter Rand-Index</translation>
    </message>
    <message>
        <source>VI</source>
        <translation>VI</translation>
    </message>
    <message>
        <source>VI split</source>
        <translation>VI Teil.</translation>
    </message>
    <message>
        <source>Information in false splits</source>
        <translation>Information in falschen Teilungen</translation>
    </message>
    <message>
        <source>VI merge</source>
        <translation>VI Fus.</translation>
    </message>
    <message>
        <source>Information in false merges</source>
        <translation>Information in falschen Fusionen</translation>
    </message>
    <message>
        <source>GCE</source>
        <translation>GCE</translation>
    </message>
    <message>
        <source>Global consistency error</source>
        <translation>Globaler Konsistenzfehler</translation>
    </message>
    <message>
        <source>LCE</source>
        <translation>LCE</translation>
    </message>
    <message>
        <source>Local consistency error</source>
        <translation>Lokaler Konsistenzfehler</translation>
    </message>
    <message>
        <source>Segmentation covering</source>
        <translation>Überdeckung der Segmentierung</translation>
    </message>
    <message>
        <source>Boundary P</source>
        <translation>Grenz-P</translation>
    </message>
    <message>
        <source>Boundary precision</source>
        <translation>Präzision der Grenzen</translation>
    </message>
    <message>
        <source>Boundary R</source>
        <translation>Grenz-R</translation>
    </message>
    <message>
        <source>Boundary recall</source>
        <translation>Recall der Grenzen</translation>
    </message>
    <message>
        <source>Boundary F-measure</source>
        <translation>F-Maß der Grenzen</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Pixel accuracy</source>
        <translation>Pixelgenauigkeit</translation>
    </message>
    <message>
        <source>IoU</source>
        <translation>IoU</translation>
    </message>
    <message>
        <source>Mean intersection over union</source>
        <translation>Mittlere Intersection over Union</translation>
    </message>
    <message>
        <source>Each class&apos;s intersection over union, averaged over the classes present in either map.</source>
        <translation>Schnitt durch Vereinigung für jede Klasse, gemittelt über die Klassen, die in einer der Karten vorkommen.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Mean Dice coefficient</source>
        <translation>Mittlerer Dice-Koeffizient</translation>
    </message>
    <message>
        <source>Each class&apos;s intersection over its mean area, averaged over the classes present in either map.</source>
        <translation>Schnitt durch mittlere Fläche für jede Klasse, gemittelt über die Klassen, die in einer der Karten vorkommen.</translation>
    </message>
    <message>
        <source>HD95</source>
        <translation>HD95</translation>
    </message>
    <message>
        <source>95% Hausdorff distance</source>
        <translation>95-%-Hausdorff-Abstand</translation>
    </message>
    <message>
        <source>The distance in pixels within which 95% of a class&apos;s outline lies from its outline in the other map, in the worse direction, averaged over the classes present in both.</source>
        <translation>Der Abstand in Pixeln, innerhalb dessen 95 % des Umrisses einer Klasse von ihrem Umriss in der anderen Karte liegen, in der schlechteren Richtung, gemittelt über die Klassen, die in beiden vorkommen.</translation>
    </message>
    <message>
        <source>There is no metric “%1”. The metrics are %2.</source>
        <translation>Es gibt keine Metrik „%1“. Die Metriken sind %2.</translation>
    </message>
    <message>
        <source>“%1” is a built-in metric; choose another name.</source>
        <translation>„%1“ ist eine eingebaute Metrik; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is nothing to compare.</source>
        <translation>Es gibt nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>%1 has changed since the project was saved.</source>
        <translation>%1 hat sich geändert, seit das Projekt gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 has the size %2, but the left view %3 has %4. A stereo pair and its disparities must have one size.</source>
        <translation>%1 hat die Größe %2, die linke Ansicht %3 aber %4. Ein Stereopaar und seine Disparitäten müssen gleich groß sein.</translation>
    </message>
    <message>
        <source>Saving this project</source>
        <translation>Das Speichern dieses Projekts</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>es fehlt %1</translation>
    </message>
    <message>
        <source>Chains disagree</source>
        <translation>Ketten uneins</translation>
    </message>
    <message>
        <source>Not moving</source>
        <translation>Steht still</translation>
    </message>
    <message>
        <source>One chain only</source>
        <translation>Nur eine Kette</translation>
    </message>
    <message>
        <source>The widest filter of the level set. At 0 there is none, and pixels move one by one.</source>
        <translation>Der breiteste Filter des Level-Sets. Bei 0 gibt es keinen, und Pixel bewegen sich einzeln.</translation>
    </message>
    <message>
        <source>Proposal bias</source>
        <translation>Lenkung der Vorschläge</translation>
    </message>
    <message>
        <source>What steers the proposals. It changes how fast the chain mixes, not the posterior.</source>
        <translation>Was die Vorschläge lenkt. Das ändert, wie schnell die Kette mischt, nicht aber den Posterior.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Curvature only</source>
        <translation>Nur Krümmung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>How much each pixel&apos;s evidence counts. Lower values give more varied samples.</source>
        <translation>Wie viel die Evidenz jedes Pixels zählt. Kleinere Werte ergeben vielfältigere Stichproben.</translation>
    </message>
    <message>
        <source>The energy of one pixel of boundary. Higher values give fewer, smoother outlines.</source>
        <translation>Die Energie eines Pixels Grenze. Größere Werte ergeben weniger und glattere Umrisse.</translation>
    </message>
    <message>
        <source>Region model</source>
        <translation>Regionenmodell</translation>
    </message>
    <message>
        <source>Whether a region has one main colour or any mixture of colours.</source>
        <translation>Ob eine Region eine Hauptfarbe oder eine beliebige Farbmischung hat.</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Sampling needs 2 to %1 labels, and the input and strokes have %2.</source>
        <translation>Das Sampling braucht 2 bis %1 Labels, Eingabe und Striche haben aber %2.</translation>
    </message>
    <message>
        <source>Largest disparity</source>
        <translation>Größte Disparität</translation>
    </message>
    <message>
        <source>How far the nearest thing shifts between the views. With 0 it is estimated.</source>
        <translation>Wie weit sich das nächste Objekt zwischen den Ansichten verschiebt. Bei 0 wird das geschätzt.</translation>
    </message>
    <message>
        <source>Matching window</source>
        <translation>Vergleichsfenster</translation>
    </message>
    <message>
        <source>Fill occlusions</source>
        <translation>Verdeckungen füllen</translation>
    </message>
    <message>
        <source>Solves the right view too, and fills the pixels where the two disagree from the background.</source>
        <translation>Löst auch die rechte Ansicht und füllt die Pixel, bei denen beide uneins sind, aus dem Hintergrund.</translation>
    </message>
    <message>
        <source>Matching %1 pixels at %2 disparities</source>
        <translation>Der Abgleich von %1 Pixeln bei %2 Disparitäten</translation>
    </message>
    <message>
        <source>The left and right views seem to be swapped: they match far better the other way round. If they are not, set the largest disparity (--max-disparity).</source>
        <translation>Linke und rechte Ansicht scheinen vertauscht zu sein: Andersherum passen sie weit besser. Falls nicht, legen Sie die größte Disparität fest (--max-disparity).</translation>
    </message>
    <message>
        <source>An input of %1 pixels with %2 labels</source>
        <translation>Eine Eingabe von %1 Pixeln mit %2 Labels</translation>
    </message>
    <message>
        <source>The probability that a rough label is right; gt_prob in pydensecrf.</source>
        <translation>Die Wahrscheinlichkeit, dass ein grobes Label stimmt; gt_prob in pydensecrf.</translation>
    </message>
    <message>
        <source>Every pixel of the rough labels is unlabelled. Check which value is ignored.</source>
        <translation>Kein Pixel der groben Labels trägt ein Label. Prüfen Sie, welcher Wert ignoriert wird.</translation>
    </message>
    <message>
        <source>%1: a figure&apos;s name must end in .svg, .pdf or .png.</source>
        <translation>%1: Der Name einer Abbildung muss auf .svg, .pdf oder .png enden.</translation>
    </message>
    <message>
        <source>The formula uses \%1, which cannot be typeset.</source>
        <translation>Die Formel verwendet \%1, was sich nicht setzen lässt.</translation>
    </message>
    <message>
        <source> (%1 undefined)</source>
        <translation> (%1 undefiniert)</translation>
    </message>
    <message>
        <source>It is still being computed.</source>
        <translation>Wird noch berechnet.</translation>
    </message>
    <message>
        <source>\mathrm{LCE} = \frac{1}{N} \sum_{i} \min ( \frac{\text{pixels of } C_{i} \text{ outside } T_{i}}{\text{pixels of } C_{i}}, \, \frac{\text{pixels of } T_{i} \text{ outside } C_{i}}{\text{pixels of } T_{i}} )</source>
        <translation>\mathrm{LCE} = \frac{1}{N} \sum_{i} \min ( \frac{\text{Pixel von } C_{i} \text{ außerhalb } T_{i}}{\text{Pixel von } C_{i}}, \, \frac{\text{Pixel von } T_{i} \text{ außerhalb } C_{i}}{\text{Pixel von } T_{i}} )</translation>
    </message>
    <message>
        <source>\text{accept if } \, u &lt; \frac{p(x\prime )}{p(x)} \cdot \frac{q(x \mid x\prime )}{q(x\prime  \mid x)} = \text{posterior ratio} \times \text{forward-backward ratio}</source>
        <translation>\text{annehmen, wenn } \, u &lt; \frac{p(x\prime )}{p(x)} \cdot \frac{q(x \mid x\prime )}{q(x\prime  \mid x)} = \text{Posterior-Verhältnis} \times \text{Hin-Rück-Verhältnis}</translation>
    </message>
    <message>
        <source>\text{out}_{i} = \sum_{j} \exp ( -\frac{\Vert f_{i} - f_{j} \Vert^{2}}{2 \sigma^{2}} ) \, v_{j} \approx \text{slice}(\text{blur}(\text{splat}(v)))_{i}</source>
        <translation>\text{aus}_{i} = \sum_{j} \exp ( -\frac{\Vert f_{i} - f_{j} \Vert^{2}}{2 \sigma^{2}} ) \, v_{j} \approx \text{auslesen}(\text{glätten}(\text{verteilen}(v)))_{i}</translation>
    </message>
    <message>
        <source>F = \frac{2 P R}{P + R} \quad \quad \text{covering} = </source>
        <translation>F = \frac{2 P R}{P + R} \quad \quad \text{Überdeckung} = </translation>
    </message>
    <message>
        <source>\frac{1}{K} \sum_{k} \frac{\text{pairs that agree with truth } k}{N(N - 1)/2}</source>
        <translation>\frac{1}{K} \sum_{k} \frac{\text{Paare im Einklang mit Referenz } k}{N(N - 1)/2}</translation>
    </message>
    <message>
        <source>\frac{\mathrm{RI} - \mathrm{RI}_{\text{chance}}}{1 - \mathrm{RI}_{\text{chance}}}</source>
        <translation>\frac{\mathrm{RI} - \mathrm{RI}_{\text{Zufall}}}{1 - \mathrm{RI}_{\text{Zufall}}}</translation>
    </message>
    <message>
        <source>P = \frac{\text{candidate pixels matched in any truth}}{\text{candidate boundary pixels}}</source>
        <translation>P = \frac{\text{in irgendeiner Referenz getroffene Kandidatenpixel}}{\text{Grenzpixel des Kandidaten}}</translation>
    </message>
    <message>
        <source>R = \frac{\sum_{k} \text{matched pixels of truth } k}{\sum_{k} \text{boundary pixels of truth } k}</source>
        <translation>R = \frac{\sum_{k} \text{getroffene Pixel der Referenz } k}{\sum_{k} \text{Grenzpixel der Referenz } k}</translation>
    </message>
    <message>
        <source>%1 must be %2, written without quotation marks.</source>
        <translation>%1 muss %2 sein, ohne Anführungszeichen geschrieben.</translation>
    </message>
    <message>
        <source>The choices have version %1, which needs a later segscope.</source>
        <translation>Die Urteile haben Version %1, wofür ein neueres segscope nötig ist.</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>red china</source>
        <translation>rotes Porzellan</translation>
    </message>
    <message>
        <source>white china</source>
        <translation>weißes Porzellan</translation>
    </message>
    <message>
        <source>Choices: %1. Images: %2.</source>
        <translation>Urteile: %1. Bilder: %2.</translation>
    </message>
    <message>
        <source>learning did not help</source>
        <translation>das Lernen hat nicht geholfen</translation>
    </message>
    <message>
        <source>learning helped</source>
        <translation>das Lernen hat geholfen</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>%1 is among the training images too, so it is not held out.</source>
        <translation>%1 gehört auch zu den Trainingsbildern und ist daher nicht zurückgehalten.</translation>
    </message>
    <message>
        <source>%1 holds no learned metric.</source>
        <translation>%1 enthält keine gelernte Metrik.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>Learned metric</source>
        <translation>Gelernte Metrik</translation>
    </message>
    <message>
        <source>The learned metric has version %1, which needs a later segscope.</source>
        <translation>Die gelernte Metrik hat Version %1, wofür ein neueres segscope nötig ist.</translation>
    </message>
    <message>
        <source>The learned metric has no weights.</source>
        <translation>Die gelernte Metrik hat keine Gewichte.</translation>
    </message>
    <message>
        <source>Learned form</source>
        <translation>Gelernte Form</translation>
    </message>
    <message>
        <source>Learned blend</source>
        <translation>Gelernte Mischung</translation>
    </message>
    <message>
        <source>The label compatibilities name %1 labels, and have %2 rows.</source>
        <translation>Die Label-Kompatibilitäten nennen %1 Labels, haben aber %2 Zeilen.</translation>
    </message>
    <message>
        <source>textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Learn features where colour fails</source>
        <translation>Merkmale lernen, wo Farbe versagt</translation>
    </message>
    <message>
        <source>Adding learned features to %1 pixels</source>
        <translation>Das Hinzufügen gelernter Merkmale zu %1 Pixeln</translation>
    </message>
    <message>
        <source>A held-out image</source>
        <translation>Ein zurückgehaltenes Bild</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>held out</source>
        <translation>zurückgehalten</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Reading the images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Segmenting the held-out images</source>
        <translation>Zurückgehaltene Bilder werden segmentiert</translation>
    </message>
    <message>
        <source>With the learned CRF</source>
        <translation>Mit dem gelernten CRF</translation>
    </message>
    <message>
        <source>μ: red costs more than Potts, blue less</source>
        <translation>μ: Rot kostet mehr als Potts, Blau weniger</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>No CRF</source>
        <translation>Ohne CRF</translation>
    </message>
    <message>
        <source>Unlearned</source>
        <translation>Ungelernt</translation>
    </message>
    <message>
        <source>The input scores better without any CRF.</source>
        <translation>Ganz ohne CRF schneidet die Eingabe besser ab.</translation>
    </message>
    <message>
        <source>w₁ = %1 and w₂ = %2, with μ for %3 labels.</source>
        <translation>w₁ = %1 und w₂ = %2, mit μ für %3 Labels.</translation>
    </message>
    <message>
        <source>Images for training: %1. Held out: %2.</source>
        <translation>Bilder zum Training: %1. Zurückgehalten: %2.</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Learned features as a cue</source>
        <translation>Gelernte Merkmale nutzen</translation>
    </message>
    <message>
        <source>Searching the weights</source>
        <translation>Gewichte werden gesucht</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>this trial</source>
        <translation>dieser Versuch</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>bisher bester</translation>
    </message>
    <message>
        <source>Sampling the held-out images</source>
        <translation>Zurückgehaltene Bilder werden gesampelt</translation>
    </message>
    <message>
        <source>Sampled with the defaults</source>
        <translation>Mit den Standardwerten</translation>
    </message>
    <message>
        <source>Sampled with the learned energy</source>
        <translation>Mit der gelernten Energie</translation>
    </message>
    <message>
        <source>ODS ↑</source>
        <translation>ODS ↑</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>β = %1, λ = %2, κ = %3 and K = %4.</source>
        <translation>β = %1, λ = %2, κ = %3 und K = %4.</translation>
    </message>
    <message>
        <source>β = %1, λ = %2 and κ = %3.</source>
        <translation>β = %1, λ = %2 und κ = %3.</translation>
    </message>
    <message>
        <source>Images for training: %1. Held out, and scored by short runs: %2.</source>
        <translation>Bilder zum Training: %1. Zurückgehalten und mit kurzen Läufen bewertet: %2.</translation>
    </message>
    <message>
        <source>Segmented by colour alone</source>
        <translation>Nur nach Farbe segmentiert</translation>
    </message>
    <message>
        <source>With the learned features</source>
        <translation>Mit den gelernten Merkmalen</translation>
    </message>
    <message>
        <source>Colour alone</source>
        <translation>Nur Farbe</translation>
    </message>
    <message>
        <source>Random filters</source>
        <translation>Zufallsfilter</translation>
    </message>
    <message>
        <source>Gabor bank</source>
        <translation>Gabor-Bank</translation>
    </message>
    <message>
        <source>Supervised layer</source>
        <translation>Überwachte Schicht</translation>
    </message>
    <message>
        <source>Learned features</source>
        <translation>Gelernte Merkmale</translation>
    </message>
    <message>
        <source>Held-out images scored: %1.</source>
        <translation>Bewertete zurückgehaltene Bilder: %1.</translation>
    </message>
    <message>
        <source>A Gabor bank, which learns no filters, does at least as well.</source>
        <translation>Eine Gabor-Bank, die keine Filter lernt, ist mindestens ebenso gut.</translation>
    </message>
    <message>
        <source>Train on the project&apos;s current image, and not on all of them.</source>
        <translation>Nur auf dem aktuellen Bild des Projekts trainieren, nicht auf allen.</translation>
    </message>
    <message>
        <source>%1 of the %2 filters are oriented.</source>
        <translation>%1 der %2 Filter sind gerichtet.</translation>
    </message>
    <message>
        <source>Reconstruction error</source>
        <translation>Rekonstruktionsfehler</translation>
    </message>
    <message>
        <source>Training layer %1</source>
        <translation>Schicht %1 wird trainiert</translation>
    </message>
    <message>
        <source>On a strip held out from training, the reconstruction error goes from %1 untrained to %2.</source>
        <translation>Auf einem vom Training zurückgehaltenen Streifen geht der Rekonstruktionsfehler von untrainiert %1 auf %2.</translation>
    </message>
    <message>
        <source>On images held out from training, the reconstruction error goes from %1 untrained to %2.</source>
        <translation>Auf vom Training zurückgehaltenen Bildern geht der Rekonstruktionsfehler von untrainiert %1 auf %2.</translation>
    </message>
    <message>
        <source>Comparing with other filters</source>
        <translation>Vergleich mit anderen Filtern</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Feature maps of layer %1</source>
        <translation>Merkmalskarten der Schicht %1</translation>
    </message>
    <message>
        <source>Input, and its reconstruction</source>
        <translation>Eingabe und Rekonstruktion</translation>
    </message>
    <message>
        <source>The features as colours</source>
        <translation>Die Merkmale als Farben</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Einlaufphase</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; was learned by a newer version of segscope. Update segscope to use it.</source>
        <translation>Die Einstellung „%1“ wurde von einer neueren Version von segscope gelernt. Aktualisieren Sie segscope, um sie zu nutzen.</translation>
    </message>
    <message>
        <source>The learned setting &quot;%1&quot; is damaged. Learn it again, or remove it.</source>
        <translation>Die gelernte Einstellung „%1“ ist beschädigt. Lernen Sie sie neu oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>RBM</source>
        <translation>RBM</translation>
    </message>
    <message>
        <source>A convolutional RBM explains whole crops, so its filters need not repeat at every shift.</source>
        <translation>Eine faltende RBM erklärt ganze Ausschnitte, ihre Filter müssen sich also nicht für jede Verschiebung wiederholen.</translation>
    </message>
    <message>
        <source>Convolutional</source>
        <translation>Faltend</translation>
    </message>
    <message>
        <source>On patches</source>
        <translation>Auf Ausschnitten</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Each further RBM learns from the pooled output of the last: a deep belief network.</source>
        <translation>Jede weitere RBM lernt aus der gepoolten Ausgabe der vorigen: ein Deep Belief Network.</translation>
    </message>
    <message>
        <source>In each layer.</source>
        <translation>In jeder Schicht.</translation>
    </message>
    <message>
        <source>Filter size</source>
        <translation>Filtergröße</translation>
    </message>
    <message>
        <source>The width of the first layer&apos;s filters.</source>
        <translation>Die Breite der Filter der ersten Schicht.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>How many principal components of the features join the colours.</source>
        <translation>Wie viele Hauptkomponenten der Merkmale zu den Farben hinzukommen.</translation>
    </message>
    <message>
        <source>Updates of each layer&apos;s filters.</source>
        <translation>Aktualisierungen der Filter jeder Schicht.</translation>
    </message>
    <message>
        <source>All 4096 labellings</source>
        <translation>Alle 4096 Belegungen</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>From K = 1 to K = %1, PRI stays at %2, but ULI goes from %3 to %4.</source>
        <translation>Von K = 1 bis K = %1 bleibt PRI bei %2, aber ULI geht von %3 auf %4.</translation>
    </message>
    <message>
        <source>%1 holds no result of “learn %2”.</source>
        <translation>%1 enthält kein Ergebnis von „learn %2“.</translation>
    </message>
    <message>
        <source>Steps per image</source>
        <translation>Schritte pro Bild</translation>
    </message>
    <message>
        <source>%1 pixels belong to no segment</source>
        <translation>%1 Pixel gehören zu keinem Segment</translation>
    </message>
    <message>
        <source>%1 images in this COCO file match %2. Give --variable the full file_name, such as %3.</source>
        <translation>%1 Bilder in dieser COCO-Datei passen zu %2. Geben Sie mit --variable den vollständigen file_name an, etwa %3.</translation>
    </message>
    <message>
        <source>its variables cannot be listed</source>
        <translation>ihre Variablen lassen sich nicht auflisten</translation>
    </message>
    <message>
        <source>the header of a variable does not match its data</source>
        <translation>der Header einer Variablen passt nicht zu ihren Daten</translation>
    </message>
    <message>
        <source>the sample %1 is out of range for maxval %2</source>
        <translation>der Wert %1 liegt außerhalb des Bereichs für maxval %2</translation>
    </message>
    <message>
        <source>fortran_order is neither True nor False</source>
        <translation>fortran_order ist weder True noch False</translation>
    </message>
    <message>
        <source>Other files with this warning (%1): %2</source>
        <translation>Weitere Dateien mit dieser Warnung (%1): %2</translation>
    </message>
    <message>
        <source>segscope did not write this file, or it was modified since. It is kept, so the scores of its image are not saved for resuming. Pass --overwrite to replace it.</source>
        <translation>segscope hat diese Datei nicht geschrieben, oder sie wurde seitdem geändert. Sie bleibt erhalten, daher werden die Werte ihres Bildes nicht zum Fortsetzen gespeichert. Mit --overwrite wird sie ersetzt.</translation>
    </message>
    <message>
        <source>This file is kept, and does not describe these samples.</source>
        <translation>Diese Datei bleibt erhalten und beschreibt nicht diese Stichproben.</translation>
    </message>
    <message>
        <source>Segmented: %1. Up to date: %2. Without an input: %3. Edited and kept: %4. Failed: %5.</source>
        <translation>Segmentiert: %1. Aktuell: %2. Ohne Eingabe: %3. Bearbeitet und behalten: %4. Fehlgeschlagen: %5.</translation>
    </message>
    <message>
        <source>The directory %1 cannot be created: %2.</source>
        <translation>Das Verzeichnis %1 kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>segscope did not write these files, or they were modified since: %1. They are kept. Pass --overwrite to replace them, or choose another output directory.</source>
        <translation>segscope hat diese Dateien nicht geschrieben, oder sie wurden seitdem geändert: %1. Sie bleiben erhalten. Ersetzen Sie sie mit --overwrite, oder wählen Sie ein anderes Ausgabeverzeichnis.</translation>
    </message>
    <message>
        <source>%1 was modified after segscope wrote it, and is kept. Pass --overwrite to replace it, or choose another output directory.</source>
        <translation>%1 wurde geändert, nachdem segscope die Datei geschrieben hat, und bleibt erhalten. Ersetzen Sie sie mit --overwrite, oder wählen Sie ein anderes Ausgabeverzeichnis.</translation>
    </message>
    <message>
        <source>%1 was not written by segscope, and is kept. Pass --overwrite to replace it, or choose another output directory.</source>
        <translation>%1 wurde nicht von segscope geschrieben und bleibt erhalten. Ersetzen Sie die Datei mit --overwrite, oder wählen Sie ein anderes Ausgabeverzeichnis.</translation>
    </message>
    <message>
        <source>%1 is the path of two outputs. Give each output its own path.</source>
        <translation>%1 ist der Pfad von zwei Ausgaben. Geben Sie jeder Ausgabe einen eigenen Pfad.</translation>
    </message>
    <message>
        <source>%1: ODS %2</source>
        <translation>%1: ODS %2</translation>
    </message>
    <message>
        <source>%1: ODS %2. %3</source>
        <translation>%1: ODS %2. %3</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehung</translation>
    </message>
    <message>
        <source>Σ area²</source>
        <translation>Σ Fläche²</translation>
    </message>
    <message>
        <source>A model in the project cannot be read, and is not used. %1</source>
        <translation>Ein Modell im Projekt kann nicht gelesen werden und wird nicht verwendet. %1</translation>
    </message>
    <message>
        <source>Appearance std. dev.</source>
        <translation>Std.-Abw. Erscheinung</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the appearance kernel; sxy of addPairwiseBilateral in pydensecrf.</source>
        <translation>Die räumliche Standardabweichung des Erscheinungskerns; sxy von addPairwiseBilateral in pydensecrf.</translation>
    </message>
    <message>
        <source>Smoothness std. dev.</source>
        <translation>Std.-Abw. Glattheit</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the smoothness kernel; sxy of addPairwiseGaussian in pydensecrf.</source>
        <translation>Die räumliche Standardabweichung des Glattheitskerns; sxy von addPairwiseGaussian in pydensecrf.</translation>
    </message>
    <message>
        <source>Appearance weight</source>
        <translation>Gewicht Erscheinung</translation>
    </message>
    <message>
        <source>The weight of the appearance kernel, which links pixels of similar colour; compat of addPairwiseBilateral in pydensecrf.</source>
        <translation>Das Gewicht des Erscheinungskerns, der Pixel ähnlicher Farbe verbindet; compat von addPairwiseBilateral in pydensecrf.</translation>
    </message>
    <message>
        <source>Smoothness weight</source>
        <translation>Gewicht Glattheit</translation>
    </message>
    <message>
        <source>The weight of the smoothness kernel, which links nearby pixels; compat of addPairwiseGaussian in pydensecrf.</source>
        <translation>Das Gewicht des Glattheitskerns, der nahe Pixel verbindet; compat von addPairwiseGaussian in pydensecrf.</translation>
    </message>
    <message>
        <source>The weight of the smoothness term between adjacent cells; lambda in OpenCV.</source>
        <translation>Das Gewicht des Glattheitsterms zwischen benachbarten Zellen; lambda in OpenCV.</translation>
    </message>
    <message>
        <source>The maximum number of conjugate gradient iterations; num_iter in OpenCV.</source>
        <translation>Die Höchstzahl der CG-Iterationen; num_iter in OpenCV.</translation>
    </message>
    <message>
        <source>Spatial std. dev.</source>
        <translation>Räumliche Std.-Abw.</translation>
    </message>
    <message>
        <source>The spatial standard deviation of the filter. Large values take no more time.</source>
        <translation>Die räumliche Standardabweichung des Filters. Große Werte brauchen nicht mehr Zeit.</translation>
    </message>
    <message>
        <source>Maximum cycles</source>
        <translation>Maximale Zyklen</translation>
    </message>
    <message>
        <source>Sampling a CRF with such small standard deviations</source>
        <translation>Das Sampling eines CRF mit so kleinen Standardabweichungen</translation>
    </message>
    <message>
        <source>One chain cannot reveal that it is trapped in a mode. Use at least 2 chains to assess convergence.</source>
        <translation>Eine einzelne Kette zeigt nicht, ob sie in einem Modus festsitzt. Für die Konvergenzprüfung sind mindestens 2 Ketten nötig.</translation>
    </message>
    <message>
        <source>Shape scale</source>
        <translation>Formskala</translation>
    </message>
    <message>
        <source>The maximum number of regions in a sample. A region may be disconnected.</source>
        <translation>Die Höchstzahl der Regionen einer Stichprobe. Eine Region darf unzusammenhängend sein.</translation>
    </message>
    <message>
        <source>Data weight</source>
        <translation>Datengewicht</translation>
    </message>
    <message>
        <source>Boundary length weight</source>
        <translation>Gewicht der Randlänge</translation>
    </message>
    <message>
        <source>Contrast sensitivity</source>
        <translation>Kontrastempfindlichkeit</translation>
    </message>
    <message>
        <source>The fraction by which the boundary cost is reduced along an image edge.</source>
        <translation>Der Anteil, um den die Randkosten entlang einer Bildkante sinken.</translation>
    </message>
    <message>
        <source>The standard deviation of the Gaussian window that aggregates the matching costs.</source>
        <translation>Die Standardabweichung des Gauß-Fensters, das die Zuordnungskosten mittelt.</translation>
    </message>
    <message>
        <source>Colour weight</source>
        <translation>Farbgewicht</translation>
    </message>
    <message>
        <source>The weight of the colour likelihood estimated from each label&apos;s strokes.</source>
        <translation>Das Gewicht der Farb-Likelihood, die aus den Strichen jedes Labels geschätzt wird.</translation>
    </message>
    <message>
        <source>Distance weight</source>
        <translation>Distanzgewicht</translation>
    </message>
    <message>
        <source>The weight of the geodesic distance to each label&apos;s strokes.</source>
        <translation>Das Gewicht der geodätischen Distanz zu den Strichen jedes Labels.</translation>
    </message>
    <message>
        <source>Label confidence</source>
        <translation>Label-Konfidenz</translation>
    </message>
    <message>
        <source>an integer from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>No ground truth is enabled.</source>
        <translation>Keine Referenz ist aktiviert.</translation>
    </message>
    <message>
        <source>Also score a segmentation with one region per pixel.</source>
        <translation>Auch eine Segmentierung mit einer Region je Pixel bewerten.</translation>
    </message>
    <message>
        <source>Also score a regular 4×4 grid.</source>
        <translation>Auch ein regelmäßiges 4×4-Gitter bewerten.</translation>
    </message>
    <message>
        <source>The baseline “%1” requires --image.</source>
        <translation>Die Baseline „%1“ benötigt --image.</translation>
    </message>
    <message>
        <source>Each annotator (leave-one-out)</source>
        <translation>Jeder Annotator (Leave-one-out)</translation>
    </message>
    <message>
        <source>Also score each ground truth against the others.</source>
        <translation>Auch jede Referenz an den übrigen messen.</translation>
    </message>
    <message>
        <source>%1 is the hierarchy of an image of size %2; expected %3.</source>
        <translation>%1 ist die Hierarchie eines Bildes der Größe %2; erwartet wurde %3.</translation>
    </message>
    <message>
        <source>The values to filter. The image is always the guide.</source>
        <translation>Die zu filternden Werte. Das Bild dient stets als Führungsbild.</translation>
    </message>
    <message>
        <source>Learned feature weight</source>
        <translation>Gewicht gelernter Merkmale</translation>
    </message>
    <message>
        <source>The weight of learned features relative to colour. 0 disables them.</source>
        <translation>Das Gewicht gelernter Merkmale relativ zur Farbe. 0 schaltet sie ab.</translation>
    </message>
    <message>
        <source>The inference algorithm that computes labels from the unary costs.</source>
        <translation>Der Inferenzalgorithmus, der aus den unären Kosten Labels berechnet.</translation>
    </message>
    <message>
        <source>Mean-field inference in a fully connected CRF with Gaussian kernels.</source>
        <translation>Mean-Field-Inferenz in einem voll verbundenen CRF mit Gauß-Kernen.</translation>
    </message>
    <message>
        <source>The cost per pixel of boundary length in a uniform area of the image.</source>
        <translation>Die Kosten je Pixel Grenzlänge in einem gleichförmigen Bildbereich.</translation>
    </message>
    <message>
        <source>The fraction by which the boundary cost is reduced at an image edge.</source>
        <translation>Der Anteil, um den die Grenzkosten an einer Bildkante sinken.</translation>
    </message>
    <message>
        <source>Minimises a contrast-sensitive Potts energy; exact for two labels.</source>
        <translation>Minimiert eine kontrastabhängige Potts-Energie; exakt für zwei Labels.</translation>
    </message>
    <message>
        <source>Sequential mean-field updates on the 8-connected pixel grid.</source>
        <translation>Sequenzielle Mean-Field-Updates auf dem 8er-Pixelgitter.</translation>
    </message>
    <message>
        <source>%1 has the size %2, but the ground truth has %3.</source>
        <translation>%1 hat die Größe %2, die Referenz aber %3.</translation>
    </message>
    <message>
        <source>An annotator, scored against the other ground truths.</source>
        <translation>Ein Annotator, gemessen an den übrigen Referenzen.</translation>
    </message>
    <message>
        <source>Equals the ground truth %1, so it is scored against itself.</source>
        <translation>Gleicht der Referenz %1 und wird daher an sich selbst gemessen.</translation>
    </message>
    <message>
        <source>A disagreement map requires at least 2 ground truths; got %1.</source>
        <translation>Eine Karte der Uneinigkeit benötigt mindestens 2 Referenzen; vorhanden: %1.</translation>
    </message>
    <message>
        <source>The dense CRF sampler requires an input or strokes. The other samplers also work on an image alone.</source>
        <translation>Der Sampler des dichten CRF benötigt eine Eingabe oder Striche. Die anderen Sampler arbeiten auch mit einem Bild allein.</translation>
    </message>
    <message>
        <source>The dense CRF sampler does not support label compatibilities. Clear them, or use another sampler.</source>
        <translation>Der Sampler des dichten CRF unterstützt keine Label-Kompatibilitäten. Entfernen Sie sie oder wählen Sie einen anderen Sampler.</translation>
    </message>
    <message>
        <source>The approximate number of superpixels. More superpixels resolve finer detail, but the chains mix more slowly.</source>
        <translation>Die ungefähre Zahl der Superpixel. Mehr Superpixel lösen feinere Details auf, aber die Ketten mischen langsamer.</translation>
    </message>
    <message>
        <source>The number of independent Markov chains. More chains make the convergence diagnostics more reliable.</source>
        <translation>Die Zahl unabhängiger Markow-Ketten. Mehr Ketten machen die Konvergenzdiagnostik zuverlässiger.</translation>
    </message>
    <message>
        <source>× default</source>
        <translation>× Standard</translation>
    </message>
    <message>
        <source>The length of the warm-up (burn-in), whose draws are discarded.</source>
        <translation>Die Länge der Aufwärmphase (Burn-in), deren Ziehungen verworfen werden.</translation>
    </message>
    <message>
        <source>Reference size of β and λ</source>
        <translation>Bezugsgröße von β und λ</translation>
    </message>
    <message>
        <source>β and λ are rescaled from an image of this size to the actual size. 0 disables rescaling.</source>
        <translation>β und λ werden von einem Bild dieser Größe auf die tatsächliche Größe umgerechnet. 0 schaltet das ab.</translation>
    </message>
    <message>
        <source>Split into connected components</source>
        <translation>In Komponenten teilen</translation>
    </message>
    <message>
        <source>Score each 4-connected component of a label as a separate region.</source>
        <translation>Jede 4-Zusammenhangskomponente eines Labels als eigene Region bewerten.</translation>
    </message>
    <message>
        <source>The maximum distance between matched boundary pixels, as a fraction of the image diagonal.</source>
        <translation>Der größte Abstand zugeordneter Grenzpixel, als Anteil der Bilddiagonale.</translation>
    </message>
    <message>
        <source>Scores are means over the ground truths; boundary counts are pooled.</source>
        <translation>Die Werte sind Mittel über die Referenzen; Grenzpixel werden zusammengezählt.</translation>
    </message>
    <message>
        <source>A pixel ignored in any ground truth is excluded; a candidate&apos;s unlabelled pixels count as one more region, or as misclassified.</source>
        <translation>Ein in irgendeiner Referenz ignoriertes Pixel wird ausgeschlossen; die Pixel eines Kandidaten ohne Label zählen als weitere Region oder als falsch klassifiziert.</translation>
    </message>
    <message>
        <source>Undefined scores are excluded from means and counted.</source>
        <translation>Undefinierte Werte werden aus Mitteln ausgeschlossen und gezählt.</translation>
    </message>
    <message>
        <source>An annotator is scored against the other ground truths only.</source>
        <translation>Ein Annotator wird nur an den übrigen Referenzen gemessen.</translation>
    </message>
    <message>
        <source>A ucm2 must have the size (2W+1)×(2H+1); got %1.</source>
        <translation>Eine ucm2 muss die Größe (2W+1)×(2H+1) haben; diese hat %1.</translation>
    </message>
    <message>
        <source>The ucm2 contains NaN or infinity.</source>
        <translation>Die ucm2 enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>None of the %1 images in this COCO file is called %2. Select one with --variable.</source>
        <translation>Keines der %1 Bilder in dieser COCO-Datei heißt %2. Wählen Sie eines mit --variable.</translation>
    </message>
    <message>
        <source>Animated GIFs are not supported. Save one frame as a separate file.</source>
        <translation>Animierte GIFs werden nicht unterstützt. Speichern Sie ein Einzelbild als eigene Datei.</translation>
    </message>
    <message>
        <source>Classes are numbered in the alphabetical order of all names in this directory&apos;s files. Add a class_names.txt there to set another order.</source>
        <translation>Die Klassen sind in der alphabetischen Reihenfolge aller Namen in den Dateien dieses Verzeichnisses nummeriert. Eine class_names.txt dort legt eine andere Reihenfolge fest.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the class list, and was assigned the id %2.</source>
        <translation>&quot;%1&quot; steht nicht in der Klassenliste und erhielt die Nummer %2.</translation>
    </message>
    <message>
        <source>The array&apos;s dtype must be numeric; got &quot;%1&quot;. Save it again after .astype(&quot;float32&quot;).</source>
        <translation>Der dtype des Arrays muss numerisch sein; er ist &quot;%1&quot;. Speichern Sie es nach .astype(&quot;float32&quot;) erneut.</translation>
    </message>
    <message>
        <source>The TIFF colour space must be RGB, grey or palette. Convert CMYK, Lab and other colour spaces first.</source>
        <translation>Der TIFF-Farbraum muss RGB, Grau oder eine Palette sein. Wandeln Sie CMYK, Lab und andere Farbräume zuerst um.</translation>
    </message>
    <message>
        <source>The pages of this TIFF differ in size or bit depth. Save one page as a separate file.</source>
        <translation>Die Seiten dieses TIFF unterscheiden sich in Größe oder Bittiefe. Speichern Sie eine Seite als eigene Datei.</translation>
    </message>
    <message>
        <source>The JSON has neither the key &quot;shapes&quot; (labelme) nor &quot;annotations&quot; (COCO).</source>
        <translation>Das JSON hat weder den Schlüssel &quot;shapes&quot; (labelme) noch &quot;annotations&quot; (COCO).</translation>
    </message>
    <message>
        <source>Expected a file; got a directory.</source>
        <translation>Erwartet wurde eine Datei, kein Verzeichnis.</translation>
    </message>
    <message>
        <source>unexpected end of file</source>
        <translation>unerwartetes Dateiende</translation>
    </message>
    <message>
        <source>Parsing this JSON file</source>
        <translation>Das Parsen dieser JSON-Datei</translation>
    </message>
    <message>
        <source>The top-level JSON value must be an object.</source>
        <translation>Der oberste JSON-Wert muss ein Objekt sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing or is not a number.</source>
        <translation>&quot;%1&quot; fehlt oder ist keine Zahl.</translation>
    </message>
    <message>
        <source>Labels must be integers below 2³¹; got %3 at row %1, column %2. Pass class scores with --probabilities or --logits.</source>
        <translation>Labels müssen ganze Zahlen unter 2³¹ sein; in Zeile %1, Spalte %2 steht %3. Geben Sie Klassenwerte mit --probabilities oder --logits an.</translation>
    </message>
    <message>
        <source>This appears to be a photo or an overlay, not a label map: it has hundreds of colours or more (%1). A label map has one constant colour or value per region.</source>
        <translation>Das scheint ein Foto oder eine Überlagerung zu sein, keine Label-Karte: Es hat Hunderte Farben oder mehr (%1). Eine Label-Karte hat je Region eine konstante Farbe oder einen Wert.</translation>
    </message>
    <message>
        <source>This is a binary mask with JPEG or anti-aliasing artefacts. Its %1 grey levels were thresholded at 128 into two labels.</source>
        <translation>Das ist eine Binärmaske mit JPEG- oder Antialiasing-Artefakten. Ihre %1 Graustufen wurden am Schwellwert 128 in zwei Labels geteilt.</translation>
    </message>
    <message>
        <source>A label map must be grey or colour-coded; got %1 channels. Pass class scores with --probabilities or --logits.</source>
        <translation>Eine Label-Karte muss grau oder farbcodiert sein; diese hat %1 Kanäle. Geben Sie Klassenwerte mit --probabilities oder --logits an.</translation>
    </message>
    <message>
        <source>The file has %1 classes or maps; the limit is %2.</source>
        <translation>Die Datei hat %1 Klassen oder Karten; die Obergrenze ist %2.</translation>
    </message>
    <message>
        <source>The file is a stack of %1 planes (pages). Select one with --plane, from 0 to %2.</source>
        <translation>Die Datei ist ein Stapel aus %1 Ebenen (Seiten). Wählen Sie mit --plane eine von 0 bis %2.</translation>
    </message>
    <message>
        <source>The shape %1 is ambiguous: the class axis could be the first or the last. Pass %2 first or last.</source>
        <translation>Die Form %1 ist mehrdeutig: Die Klassenachse kann die erste oder die letzte sein. Geben Sie %2 first oder last an.</translation>
    </message>
    <message>
        <source>The file contains no numeric array with at least 2 dimensions.</source>
        <translation>Die Datei enthält kein numerisches Array mit mindestens 2 Dimensionen.</translation>
    </message>
    <message>
        <source>There is no array called %1. --variable must be one of: %2.</source>
        <translation>Es gibt kein Array namens %1. Für --variable sind möglich: %2.</translation>
    </message>
    <message>
        <source>The file contains several arrays. Select one with --variable: %1.</source>
        <translation>Die Datei enthält mehrere Arrays. Wählen Sie eines mit --variable: %1.</translation>
    </message>
    <message>
        <source>An array may have at most 4 dimensions; got the shape %1.</source>
        <translation>Ein Array darf höchstens 4 Dimensionen haben; die Form ist %1.</translation>
    </message>
    <message>
        <source>Rotated to match the image&apos;s EXIF orientation.</source>
        <translation>Passend zur EXIF-Ausrichtung des Bildes gedreht.</translation>
    </message>
    <message>
        <source>Assumed to match the image after its EXIF rotation.</source>
        <translation>Gilt als passend zum Bild nach dessen EXIF-Drehung.</translation>
    </message>
    <message>
        <source>The file declares the shape %1, which is negative or exceeds the limit of 10¹¹ values.</source>
        <translation>Die Datei gibt die Form %1 an, die negativ ist oder die Obergrenze von 10¹¹ Werten überschreitet.</translation>
    </message>
    <message>
        <source>Width and height must be positive; got %1×%2.</source>
        <translation>Breite und Höhe müssen positiv sein; die Größe ist %1×%2.</translation>
    </message>
    <message>
        <source>The array contains %1 %2 values, the first at row %3, column %4, channel %5 (zero-based).</source>
        <translation>Das Array enthält %1 Werte, die %2 sind, den ersten in Zeile %3, Spalte %4, Kanal %5 (ab 0 gezählt).</translation>
    </message>
    <message>
        <source>%1 contains no images, arrays or annotations.</source>
        <translation>%1 enthält keine Bilder, Arrays oder Annotationen.</translation>
    </message>
    <message>
        <source>Unpaired files that were skipped (%1): %2</source>
        <translation>Übersprungene Dateien ohne Zuordnung (%1): %2</translation>
    </message>
    <message>
        <source>Stored values from %1 to %2 are scaled to intensities 0 to 255, at full precision.</source>
        <translation>Gespeicherte Werte von %1 bis %2 werden mit voller Genauigkeit auf die Intensitäten 0 bis 255 skaliert.</translation>
    </message>
    <message>
        <source>The alpha channel is ignored.</source>
        <translation>Der Alphakanal wird ignoriert.</translation>
    </message>
    <message>
        <source>Its %1 pages or arrays are read as separate maps; --plane or --variable selects one.</source>
        <translation>Die %1 Seiten oder Arrays werden als getrennte Karten gelesen; --plane oder --variable wählt eine aus.</translation>
    </message>
    <message>
        <source>This image has a colour palette, so it contains labels. Pass it with --labels.</source>
        <translation>Dieses Bild hat eine Farbpalette und enthält daher Labels. Geben Sie es mit --labels an.</translation>
    </message>
    <message>
        <source>Probabilities must be between 0 and 1; got values from %1 to %2. Pass logits or log probabilities with --logits, costs with --costs, and class ids with --labels.</source>
        <translation>Wahrscheinlichkeiten müssen zwischen 0 und 1 liegen; die Werte reichen von %1 bis %2. Geben Sie Logits oder Log-Wahrscheinlichkeiten mit --logits an, Kosten mit --costs und Klassennummern mit --labels.</translation>
    </message>
    <message>
        <source>Line %1: expected a number; got &quot;%2&quot;.</source>
        <translation>Zeile %1: Erwartet wurde eine Zahl, gefunden &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Line %1 has %2 numbers, but the first row has %3.</source>
        <translation>Zeile %1 hat %2 Zahlen, die erste Zeile aber %3.</translation>
    </message>
    <message>
        <source>The file contains no numbers.</source>
        <translation>Die Datei enthält keine Zahlen.</translation>
    </message>
    <message>
        <source>A matrix must have 2 dimensions; got the shape %1.</source>
        <translation>Eine Matrix muss 2 Dimensionen haben; die Form ist %1.</translation>
    </message>
    <message>
        <source>An edge map must have 1 channel; got %1.</source>
        <translation>Eine Kantenkarte muss 1 Kanal haben; diese hat %1.</translation>
    </message>
    <message>
        <source>Edge strengths must be between 0 and 1; got %1.</source>
        <translation>Kantenstärken müssen zwischen 0 und 1 liegen; gefunden wurde %1.</translation>
    </message>
    <message>
        <source>The matrix contains NaN or infinity.</source>
        <translation>Die Matrix enthält NaN oder Unendlich.</translation>
    </message>
    <message>
        <source>%1: the label %2 has no colour code in an RGB PNG. Save as .tif or .npy.</source>
        <translation>%1: Das Label %2 hat in einem RGB-PNG keinen Farbcode. Speichern Sie als .tif oder .npy.</translation>
    </message>
    <message>
        <source>%1: the extension of a label map must be .png, .tif or .npy.</source>
        <translation>%1: Die Endung einer Label-Karte muss .png, .tif oder .npy sein.</translation>
    </message>
    <message>
        <source>%1: the extension of an image must be .png or .npy.</source>
        <translation>%1: Die Endung eines Bildes muss .png oder .npy sein.</translation>
    </message>
    <message>
        <source>%1: a PNG stores only grey or RGB integers from 0 to 65535, which cannot represent this image. Save as .npy.</source>
        <translation>%1: Ein PNG speichert nur ganzzahlige Grau- oder RGB-Werte von 0 bis 65535 und kann dieses Bild nicht darstellen. Speichern Sie als .npy.</translation>
    </message>
    <message>
        <source>The ground truth has no labelled pixels.</source>
        <translation>Die Referenz hat keine gelabelten Pixel.</translation>
    </message>
    <message>
        <source>The form weights a region pair by the areas to the powers %1 and %2, and pairs within one region by a further factor of %3. Its loss exponent is %4 (0 is logarithmic, 1 is linear).</source>
        <translation>Die Form gewichtet ein Regionenpaar mit den Flächen hoch %1 und %2, Paare innerhalb einer Region zusätzlich mit dem Faktor %3. Ihr Verlustexponent ist %4 (0 ist logarithmisch, 1 linear).</translation>
    </message>
    <message>
        <source>Fitted to human judgements; 1 is perfect. %1</source>
        <translation>An menschliche Urteile angepasst; 1 ist perfekt. %1</translation>
    </message>
    <message>
        <source>It is a weighted sum of %1. %2</source>
        <translation>Sie ist eine gewichtete Summe aus %1. %2</translation>
    </message>
    <message>
        <source>The learned metric has a weight for “%1”, which is not a supported metric.</source>
        <translation>Die gelernte Metrik hat ein Gewicht für „%1“, eine nicht unterstützte Metrik.</translation>
    </message>
    <message>
        <source>--figure must be one of %2; got “%1”.</source>
        <translation>--figure muss eines von %2 sein; angegeben: „%1“.</translation>
    </message>
    <message>
        <source>The approximate number of tiles that cover the image, from 1 to one per pixel.</source>
        <translation>Die ungefähre Zahl der Kacheln, die das Bild bedecken, von 1 bis zu einer je Pixel.</translation>
    </message>
    <message>
        <source>A single region has zero error: GCE %2, LCE %3. But VI is %4 bits.</source>
        <translation>Eine einzige Region hat den Fehler null: GCE %2, LCE %3. VI beträgt aber %4 Bit.</translation>
    </message>
    <message>
        <source>One region per pixel has zero error: GCE %2, LCE %3. But VI is %4 bits.</source>
        <translation>Eine Region je Pixel hat den Fehler null: GCE %2, LCE %3. VI beträgt aber %4 Bit.</translation>
    </message>
    <message>
        <source>%1 tiles: GCE %2, LCE %3, VI %4 bits. Move the slider to either end.</source>
        <translation>%1 Kacheln: GCE %2, LCE %3, VI %4 Bit. Ziehen Sie den Regler an ein Ende.</translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Candidate: a regular grid</source>
        <translation>Kandidat: regelmäßiges Gitter</translation>
    </message>
    <message>
        <source>Annotators segment at different levels of detail, so GCE and LCE do not penalise refinement. But every ground truth refines a single region, and one region per pixel refines every ground truth. Test any metric on both degenerate cases.</source>
        <translation>Annotierende segmentieren unterschiedlich fein, daher bestrafen GCE und LCE keine Verfeinerung. Doch jede Referenz verfeinert eine einzige Region, und eine Region je Pixel verfeinert jede Referenz. Prüfen Sie jede Metrik an beiden entarteten Fällen.</translation>
    </message>
    <message>
        <source>The label that a click assigns to a pixel.</source>
        <translation>Das Label, das ein Klick einem Pixel zuweist.</translation>
    </message>
    <message>
        <source>joined</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>separated</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>disagree</source>
        <translation>uneinig</translation>
    </message>
    <message>
        <source>Ground truth T: click to paint</source>
        <translation>Referenz T: zum Malen klicken</translation>
    </message>
    <message>
        <source>Agreement on each pixel pair</source>
        <translation>Übereinstimmung je Pixelpaar</translation>
    </message>
    <message>
        <source>\mathrm{RI} = \frac{\text{pairs joined in both} + \text{pairs separated in both}}{N(N - 1)/2} \quad \quad \mathrm{VI} = H(T \mid C) + H(C \mid T)</source>
        <translation>\mathrm{RI} = \frac{\text{von beiden verbunden} + \text{von beiden getrennt}}{N(N - 1)/2} \quad \quad \mathrm{VI} = H(T \mid C) + H(C \mid T)</translation>
    </message>
    <message>
        <source>How do you compare segmentations with arbitrary labels?</source>
        <translation>Wie vergleicht man Segmentierungen mit beliebigen Labels?</translation>
    </message>
    <message>
        <source>A map either joins or separates each pixel pair. The Rand index is the fraction of pairs on which both maps agree, so it is invariant to permuting the labels. The variation of information is the sum of the two conditional entropies.</source>
        <translation>Eine Karte verbindet oder trennt jedes Pixelpaar. Der Rand-Index ist der Anteil der Paare, bei denen beide Karten übereinstimmen, also invariant gegen Vertauschen der Labels. Die Variation der Information ist die Summe der beiden bedingten Entropien.</translation>
    </message>
    <message>
        <source>Add two degenerate cases</source>
        <translation>Zwei entartete Fälle ergänzen</translation>
    </message>
    <message>
        <source>Add a single region, and one region per pixel.</source>
        <translation>Eine einzige Region und eine Region je Pixel ergänzen.</translation>
    </message>
    <message>
        <source>Open an image with its ground truth first. The lesson uses its candidates from Rank.</source>
        <translation>Öffnen Sie zuerst ein Bild mit seiner Referenz. Die Lektion verwendet dessen Kandidaten aus „Rangfolge“.</translation>
    </message>
    <message>
        <source>Ground truths: click to toggle</source>
        <translation>Referenzen: zum Umschalten klicken</translation>
    </message>
    <message>
        <source>Spearman&apos;s ρ with your ranking: %1.</source>
        <translation>Spearmans ρ mit Ihrer Rangfolge: %1.</translation>
    </message>
    <message>
        <source>%1: error map of %2</source>
        <translation>%1: Fehlerkarte für %2</translation>
    </message>
    <message>
        <source>This lesson needs at least 2 candidates. Add some in Rank, or add the two degenerate cases.</source>
        <translation>Diese Lektion braucht mindestens 2 Kandidaten. Fügen Sie welche in „Rangfolge“ hinzu oder ergänzen Sie die zwei entarteten Fälle.</translation>
    </message>
    <message>
        <source>\rho = 1 - \frac{6}{n(n^{2} - 1)} \sum_{c} (\text{your rank}_{c} - \text{its rank}_{c})^{2}</source>
        <translation>\rho = 1 - \frac{6}{n(n^{2} - 1)} \sum_{c} (\text{Ihr Rang}_{c} - \text{Rang laut Metrik}_{c})^{2}</translation>
    </message>
    <message>
        <source>Each metric weights the kinds of error differently. Where the lines cross, two metrics disagree, so the best method can depend on the metric and on the ground truths. Report several metrics, and inspect the segmentations.</source>
        <translation>Jede Metrik gewichtet die Fehlerarten anders. Wo sich Linien kreuzen, widersprechen sich zwei Metriken; die beste Methode kann also von der Metrik und den Referenzen abhängen. Berichten Sie mehrere Metriken und prüfen Sie die Segmentierungen.</translation>
    </message>
    <message>
        <source>Kernel at the dot</source>
        <translation>Kernel am Punkt</translation>
    </message>
    <message>
        <source>The tail is recovered, but the starfish is mislabelled. Decrease θα.</source>
        <translation>Der Schwanz wird erkannt, der Seestern aber falsch gelabelt. Verringern Sie θα.</translation>
    </message>
    <message>
        <source>Both the tail and the starfish are labelled correctly.</source>
        <translation>Schwanz und Seestern sind beide richtig gelabelt.</translation>
    </message>
    <message>
        <source>Both the tail and the starfish are mislabelled.</source>
        <translation>Schwanz und Seestern sind beide falsch gelabelt.</translation>
    </message>
    <message>
        <source>The starfish is labelled correctly, but the tail is missed.</source>
        <translation>Der Seestern ist richtig gelabelt, der Schwanz fehlt aber.</translation>
    </message>
    <message>
        <source>θα and θβ are the spatial and colour standard deviations of the appearance kernel. θγ is that of the smoothness kernel, which removes noise and rounds corners. The CRF uses only colour and distance, so it cannot tell a tail from a starfish.</source>
        <translation>θα und θβ sind die räumliche und die farbliche Standardabweichung des Appearance-Kernels. θγ ist die des Glättungskernels, der Rauschen entfernt und Ecken rundet. Das CRF nutzt nur Farbe und Abstand, kann also Schwanz und Seestern nicht unterscheiden.</translation>
    </message>
    <message>
        <source>The weight of the pairwise Potts term.</source>
        <translation>Das Gewicht des paarweisen Potts-Terms.</translation>
    </message>
    <message>
        <source>The number of mean-field updates.</source>
        <translation>Die Zahl der Mean-Field-Schritte.</translation>
    </message>
    <message>
        <source>The total number of samples from four Gibbs chains.</source>
        <translation>Die Gesamtzahl der Stichproben aus vier Gibbs-Ketten.</translation>
    </message>
    <message>
        <source>Unary P(orange)</source>
        <translation>Unäres P(orange)</translation>
    </message>
    <message>
        <source>Mean field and exact inference</source>
        <translation>Mean Field und exakte Inferenz</translation>
    </message>
    <message>
        <source>With twelve fully connected pixels, the posterior can be enumerated. Strong coupling makes it bimodal: nearly all orange or nearly all blue. Mean field assumes independent pixels, so it picks one mode and is overconfident. Sampling is slower, but covers both modes.</source>
        <translation>Bei zwölf vollständig verbundenen Pixeln lässt sich der Posterior aufzählen. Starke Kopplung macht ihn bimodal: fast alles orange oder fast alles blau. Mean Field nimmt unabhängige Pixel an, wählt daher einen Modus und ist zu sicher. Sampling ist langsamer, erfasst aber beide Moden.</translation>
    </message>
    <message>
        <source>The strength of the gradient term: 0 is an unbiased proposal, and 1 is the Langevin drift.</source>
        <translation>Die Stärke des Gradiententerms: 0 ist ein unverzerrter Vorschlag, 1 die Langevin-Drift.</translation>
    </message>
    <message>
        <source>State and true disc</source>
        <translation>Zustand und wahre Scheibe</translation>
    </message>
    <message>
        <source>Perturbation</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Proposed flips (white)</source>
        <translation>Vorschlag (weiß)</translation>
    </message>
    <message>
        <source>Their stationary distribution</source>
        <translation>Ihre stationäre Verteilung</translation>
    </message>
    <message>
        <source>What does a gradient-biased proposal cost?</source>
        <translation>Was kostet ein Vorschlag entlang des Gradienten?</translation>
    </message>
    <message>
        <source>A biased proposal lowers the energy, which raises the posterior ratio. But it makes the reverse move less likely than the forward move, which lowers the forward-backward (Hastings) ratio. Without that ratio, the chain concentrates too much on the mode.</source>
        <translation>Ein verzerrter Vorschlag senkt die Energie und erhöht so das Posterior-Verhältnis. Er macht aber den Rückschritt unwahrscheinlicher als den Hinschritt und senkt so das Vorwärts-Rückwärts-Verhältnis (Hastings). Ohne dieses konzentriert sich die Kette zu stark auf den Modus.</translation>
    </message>
    <message>
        <source>The fraction of the image that the object covers.</source>
        <translation>Der Anteil des Bildes, den das Objekt bedeckt.</translation>
    </message>
    <message>
        <source>The fraction of background pixels that wrongly get the object&apos;s label.</source>
        <translation>Der Anteil der Hintergrundpixel, die fälschlich das Label des Objekts erhalten.</translation>
    </message>
    <message>
        <source>No metric prefers a single region here. Drag the dot out of the blue area.</source>
        <translation>Hier bevorzugt keine Metrik eine einzige Region. Ziehen Sie den Punkt aus der blauen Fläche.</translation>
    </message>
    <message>
        <source>Which is worse: label noise, or missing the object?</source>
        <translation>Was ist schlimmer: Labelrauschen oder das Objekt zu verfehlen?</translation>
    </message>
    <message>
        <source>In the blue areas, finding the object with noise scores higher than a single region. PRI weights regions by their pixel pairs, so a small object hardly counts. UPRI and ULI weight all region pairs equally, and APRI lies in between.</source>
        <translation>In den blauen Flächen schneidet das verrauscht gefundene Objekt besser ab als eine einzige Region. PRI gewichtet Regionen nach ihren Pixelpaaren, ein kleines Objekt zählt also kaum. UPRI und ULI gewichten alle Regionenpaare gleich, APRI liegt dazwischen.</translation>
    </message>
    <message>
        <source>The column of the impulse.</source>
        <translation>Die Spalte des Impulses.</translation>
    </message>
    <message>
        <source>The row of the impulse.</source>
        <translation>Die Zeile des Impulses.</translation>
    </message>
    <message>
        <source>%1 vertices represent %2 pixels. The largest error is %3% of the peak.</source>
        <translation>%1 Knoten repräsentieren %2 Pixel. Der größte Fehler beträgt %3 % des Maximums.</translation>
    </message>
    <message>
        <source>How can all pixel pairs interact in linear time?</source>
        <translation>Wie können alle Pixelpaare in linearer Zeit wechselwirken?</translation>
    </message>
    <message>
        <source>Each pixel splats its value onto the vertices of its simplex, the vertices are blurred along the three lattice axes, and each pixel interpolates its result from them. A wider filter needs fewer vertices, so it is faster. With colour there are five dimensions and six vertices per simplex.</source>
        <translation>Jedes Pixel verteilt seinen Wert auf die Knoten seines Simplex, die Knoten werden entlang der drei Gitterachsen geglättet, und jedes Pixel interpoliert daraus sein Ergebnis. Ein breiterer Filter braucht weniger Knoten und ist daher schneller. Mit Farbe sind es fünf Dimensionen und sechs Knoten je Simplex.</translation>
    </message>
    <message>
        <source>The width of the channel that joins the two lakes in the candidate.</source>
        <translation>Die Breite des Kanals, der die beiden Seen im Kandidaten verbindet.</translation>
    </message>
    <message>
        <source>Ground truth: two lakes</source>
        <translation>Referenz: zwei Seen</translation>
    </message>
    <message>
        <source>Candidate: drag to join them</source>
        <translation>Kandidat: zum Verbinden ziehen</translation>
    </message>
    <message>
        <source>Boundary matching</source>
        <translation>Zuordnung der Grenzen</translation>
    </message>
    <message>
        <source>Scores by strait width</source>
        <translation>Werte nach Kanalbreite</translation>
    </message>
    <message>
        <source>A strait of %1 px lowers boundary F by %2, but covering by %3.</source>
        <translation>Ein Kanal von %1 px senkt Grenz-F um %2, die Überdeckung aber um %3.</translation>
    </message>
    <message>
        <source>Boundary F counts boundary pixels, of which a strait changes only a few. But it merges two regions, which changes every pixel pair with one pixel in each lake. Evaluate edge detectors with boundary metrics, and segmentations with region metrics too.</source>
        <translation>Grenz-F zählt Grenzpixel, von denen ein Kanal nur wenige ändert. Er verschmilzt aber zwei Regionen und ändert so jedes Pixelpaar mit einem Pixel in jedem See. Bewerten Sie Kantendetektoren mit Grenzmetriken und Segmentierungen auch mit Regionenmetriken.</translation>
    </message>
    <message>
        <source>Number of ground truths</source>
        <translation>Zahl der Referenzen</translation>
    </message>
    <message>
        <source>Each ground truth labels the band at random.</source>
        <translation>Jede Referenz labelt das Band zufällig.</translation>
    </message>
    <message>
        <source>The row at which the candidate separates the top from the bottom.</source>
        <translation>Die Zeile, in der der Kandidat oben von unten trennt.</translation>
    </message>
    <message>
        <source>Ground truth %1</source>
        <translation>Referenz %1</translation>
    </message>
    <message>
        <source>Frequency of “bottom”</source>
        <translation>Häufigkeit von „unten“</translation>
    </message>
    <message>
        <source>With one ground truth, ULI ranks the cuts as UPRI does. Now raise K.</source>
        <translation>Mit einer Referenz ordnet ULI die Schnitte wie UPRI. Erhöhen Sie nun K.</translation>
    </message>
    <message>
        <source>Uncertain ground truth</source>
        <translation>Unsichere Referenz</translation>
    </message>
    <message>
        <source>Should a metric account for annotator disagreement?</source>
        <translation>Sollte eine Metrik Uneinigkeit der Annotierenden berücksichtigen?</translation>
    </message>
    <message>
        <source>One ground truth cannot reveal that the band is random, but several can. PRI and UPRI average over the ground truths, so K has no effect. ULI takes the logarithm of the number a that agree on each pixel pair, so it penalises disputed pairs less.</source>
        <translation>Erst mehrere Referenzen zeigen, dass das Band zufällig ist. PRI und UPRI mitteln über die Referenzen, K hat also keine Wirkung. ULI nimmt den Logarithmus der Zahl a derer, die bei einem Pixelpaar zustimmen, und bestraft umstrittene Paare daher weniger.</translation>
    </message>
    <message>
        <source>No baseline image has the size %1.</source>
        <translation>Kein Baseline-Bild hat die Größe %1.</translation>
    </message>
    <message>
        <source>The edge map has the size %1, but the ground truth has %2.</source>
        <translation>Die Kantenkarte hat die Größe %1, die Referenz aber %2.</translation>
    </message>
    <message>
        <source>The ground truths have no boundary between scored pixels.</source>
        <translation>Die Referenzen haben keine Grenze zwischen bewerteten Pixeln.</translation>
    </message>
    <message>
        <source>The segmentation has the size %1, but the ground truth has %2.</source>
        <translation>Die Segmentierung hat die Größe %1, die Referenz aber %2.</translation>
    </message>
    <message>
        <source>Every pixel is ignored in at least one ground truth.</source>
        <translation>Jedes Pixel wird in mindestens einer Referenz ignoriert.</translation>
    </message>
    <message>
        <source>Class metrics are undefined when labels are split into connected components.</source>
        <translation>Klassenmetriken sind undefiniert, wenn Labels in Zusammenhangskomponenten geteilt werden.</translation>
    </message>
    <message>
        <source>Scoring requires at least 1 ground truth.</source>
        <translation>Die Bewertung benötigt mindestens 1 Referenz.</translation>
    </message>
    <message>
        <source>The ground truths differ in size: %1 and %2.</source>
        <translation>Die Referenzen sind verschieden groß: %1 und %2.</translation>
    </message>
    <message>
        <source>Preprocessing %1 ground truths</source>
        <translation>Das Vorverarbeiten von %1 Referenzen</translation>
    </message>
    <message>
        <source>NPRI is undefined because the baseline&apos;s expected PRI is 1.</source>
        <translation>NPRI ist undefiniert, weil der erwartete PRI der Baseline 1 ist.</translation>
    </message>
    <message>
        <source>The fraction of pixel pairs that the candidate and the ground truth both join or both separate. Large regions contain most pairs, so small objects have little weight.</source>
        <translation>Der Anteil der Pixelpaare, die Kandidat und Referenz beide verbinden oder beide trennen. Große Regionen enthalten die meisten Paare, daher haben kleine Objekte wenig Gewicht.</translation>
    </message>
    <message>
        <source>PRI rescaled so that 0 corresponds to E, the mean PRI of a baseline set&apos;s ground truths against this image&apos;s. Baseline images are weighted equally.</source>
        <translation>PRI, so skaliert, dass 0 dem Wert E entspricht, dem mittleren PRI der Referenzen einer Baseline-Menge gegenüber denen dieses Bildes. Die Baseline-Bilder sind gleich gewichtet.</translation>
    </message>
    <message>
        <source>PRI with equal weight for every pair of ground-truth regions, so a small object counts as much as the background. A region also pairs with itself, and the weights sum to 1.</source>
        <translation>PRI mit gleichem Gewicht für jedes Paar von Referenzregionen, sodass ein kleines Objekt so viel zählt wie der Hintergrund. Eine Region bildet auch mit sich selbst ein Paar, und die Gewichte summieren sich zu 1.</translation>
    </message>
    <message>
        <source>Between PRI and UPRI: each pair of ground-truth regions is weighted by their mean area. A region also pairs with itself, and the weights sum to 1.</source>
        <translation>Zwischen PRI und UPRI: Jedes Paar von Referenzregionen wird mit ihrer mittleren Fläche gewichtet. Eine Region bildet auch mit sich selbst ein Paar, und die Gewichte summieren sich zu 1.</translation>
    </message>
    <message>
        <source>The geometric mean, over pixel pairs, of the fraction of ground truths that agree with the candidate. Contradicting all of them is penalised far more than contradicting some.</source>
        <translation>Das geometrische Mittel über die Pixelpaare des Anteils der Referenzen, die mit dem Kandidaten übereinstimmen. Allen zu widersprechen wird weit stärker bestraft als einigen.</translation>
    </message>
    <message>
        <source>The likelihood index with UPRI&apos;s weights, which are equal for every pair of ground-truth regions and for each region with itself, and sum to 1.</source>
        <translation>Der Likelihood-Index mit den Gewichten von UPRI, die für jedes Paar von Referenzregionen und jede Region mit sich selbst gleich sind und sich zu 1 summieren.</translation>
    </message>
    <message>
        <source>The likelihood index with APRI&apos;s weights, which are proportional to the mean area of a pair of ground-truth regions or of a region with itself, and sum to 1.</source>
        <translation>Der Likelihood-Index mit den Gewichten von APRI, die zur mittleren Fläche eines Paars von Referenzregionen oder einer Region mit sich selbst proportional sind und sich zu 1 summieren.</translation>
    </message>
    <message>
        <source>The Rand index rescaled so that 0 is its expected value for random partitions with the same region sizes.</source>
        <translation>Der Rand-Index, so skaliert, dass 0 sein Erwartungswert für zufällige Partitionen mit denselben Regionsgrößen ist.</translation>
    </message>
    <message>
        <source>The conditional entropy of a pixel&apos;s region in one map given its region in the other, summed over both directions, in bits.</source>
        <translation>Die bedingte Entropie der Region eines Pixels in einer Karte bei gegebener Region in der anderen, über beide Richtungen summiert, in Bit.</translation>
    </message>
    <message>
        <source>The part of VI, in bits, that is due to splitting ground-truth regions (oversegmentation).</source>
        <translation>Der Teil von VI, in Bit, der auf das Teilen von Referenzregionen zurückgeht (Übersegmentierung).</translation>
    </message>
    <message>
        <source>The part of VI, in bits, that is due to merging ground-truth regions (undersegmentation).</source>
        <translation>Der Teil von VI, in Bit, der auf das Verschmelzen von Referenzregionen zurückgeht (Untersegmentierung).</translation>
    </message>
    <message>
        <source>How far one map is from being a refinement of the other. A single region and one region per pixel both score a perfect 0.</source>
        <translation>Wie weit eine Karte davon entfernt ist, eine Verfeinerung der anderen zu sein. Eine einzige Region und eine Region je Pixel erreichen beide den Bestwert 0.</translation>
    </message>
    <message>
        <source>Like GCE, but the direction of refinement may differ between pixels. It never exceeds GCE, and has the same degenerate optima.</source>
        <translation>Wie GCE, doch die Richtung der Verfeinerung darf von Pixel zu Pixel wechseln. Er übersteigt GCE nie und hat dieselben entarteten Optima.</translation>
    </message>
    <message>
        <source>Each ground-truth region&apos;s best intersection over union with a candidate region, weighted by its area.</source>
        <translation>Das beste Verhältnis von Schnitt zu Vereinigung jeder Referenzregion mit einer Kandidatenregion, gewichtet nach ihrer Fläche.</translation>
    </message>
    <message>
        <source>The fraction of the candidate&apos;s thinned boundary pixels that are matched, one to one, in at least one ground truth.</source>
        <translation>Der Anteil der ausgedünnten Grenzpixel des Kandidaten, die in mindestens einer Referenz eins zu eins zugeordnet werden.</translation>
    </message>
    <message>
        <source>The fraction of all ground-truth boundary pixels that the candidate matches, one to one, within the tolerance.</source>
        <translation>Der Anteil der Grenzpixel aller Referenzen, die der Kandidat innerhalb der Toleranz eins zu eins trifft.</translation>
    </message>
    <message>
        <source>The harmonic mean of boundary precision and recall. It is insensitive to a small gap that merges two large regions.</source>
        <translation>Das harmonische Mittel aus Precision und Recall der Grenzen. Es ist unempfindlich gegen eine kleine Lücke, die zwei große Regionen verschmilzt.</translation>
    </message>
    <message>
        <source>The fraction of correctly classified pixels.</source>
        <translation>Der Anteil der richtig klassifizierten Pixel.</translation>
    </message>
    <message>
        <source>The %1 ground truths intersect in %2 regions, and the exact sum over their pairs is limited to %3 regions. Use fewer or less noisy ground truths.</source>
        <translation>Die %1 Referenzen schneiden sich in %2 Regionen, und die exakte Summe über deren Paare ist auf %3 Regionen begrenzt. Verwenden Sie weniger oder weniger verrauschte Referenzen.</translation>
    </message>
    <message>
        <source>This metric requires at least 2 scored pixels.</source>
        <translation>Diese Metrik benötigt mindestens 2 bewertete Pixel.</translation>
    </message>
    <message>
        <source>project.json has a value of the wrong type</source>
        <translation>project.json hat einen Wert des falschen Typs</translation>
    </message>
    <message>
        <source>%1 contains %2 maps. Select one with --plane or --variable.</source>
        <translation>%1 enthält %2 Karten. Wählen Sie eine mit --plane oder --variable.</translation>
    </message>
    <message>
        <source>%1 no longer contains map number %2.</source>
        <translation>%1 enthält die Karte Nummer %2 nicht mehr.</translation>
    </message>
    <message>
        <source>%1: a disparity map must have 1 channel; got %2.</source>
        <translation>%1: Eine Disparitätskarte muss 1 Kanal haben; diese hat %2.</translation>
    </message>
    <message>
        <source>%1 now has the size %2, but the project&apos;s strokes and maps for it have the size %3.</source>
        <translation>%1 hat jetzt die Größe %2, die zugehörigen Striche und Karten des Projekts aber %3.</translation>
    </message>
    <message>
        <source>The setting &quot;%1&quot; must be a number, a string, true or false.</source>
        <translation>Die Einstellung &quot;%1&quot; muss eine Zahl, eine Zeichenkette, true oder false sein.</translation>
    </message>
    <message>
        <source>The file was saved by a newer version of segscope, in format version %1; this release reads up to version %2. Update segscope to open it.</source>
        <translation>Die Datei wurde von einer neueren segscope-Version in Formatversion %1 gespeichert; diese Ausgabe liest bis Version %2. Aktualisieren Sie segscope, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>There are N pixels and K ground truths. Candidate region r has M pixels, ground-truth region l has N, and they overlap in n. C is the candidate, T a ground truth, c a class, and a the number of ground truths that agree on a pixel pair.</source>
        <translation>Es gibt N Pixel und K Referenzen. Die Kandidatenregion r hat M Pixel, die Referenzregion l hat N, und sie überlappen in n. C ist der Kandidat, T eine Referenz, c eine Klasse und a die Zahl der Referenzen, die bei einem Pixelpaar zustimmen.</translation>
    </message>
    <message>
        <source>Ground truths without a result are skipped. %1</source>
        <translation>Referenzen ohne Ergebnis werden übersprungen. %1</translation>
    </message>
    <message>
        <source>None of the selected metrics applies to the results in %1.</source>
        <translation>Keine der gewählten Metriken passt zu den Ergebnissen in %1.</translation>
    </message>
    <message>
        <source>No ground-truth file in %1 matches the name of this result.</source>
        <translation>Keine Referenzdatei in %1 passt zum Namen dieses Ergebnisses.</translation>
    </message>
    <message>
        <source>The file holds no ucm2 hierarchy, unlike the other results.</source>
        <translation>Die Datei enthält anders als die übrigen Ergebnisse keine ucm2-Hierarchie.</translation>
    </message>
    <message>
        <source>The file holds %1 label maps; the other results hold %2.</source>
        <translation>Die Datei enthält %1 Labelkarten, die übrigen Ergebnisse %2.</translation>
    </message>
    <message>
        <source>Result type</source>
        <translation>Ergebnistyp</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The number of evenly spaced thresholds applied to an edge map or a hierarchy.</source>
        <translation>Die Zahl gleichmäßig verteilter Schwellen für eine Kantenkarte oder Hierarchie.</translation>
    </message>
    <message>
        <source>Refine coarse class scores with the CRF</source>
        <translation>Grobe Klassenwerte mit dem CRF verfeinern</translation>
    </message>
    <message>
        <source>Tune against an exact ground truth</source>
        <translation>An einer exakten Referenz abstimmen</translation>
    </message>
    <message>
        <source>Estimate the uncertainty of a boundary</source>
        <translation>Die Unsicherheit einer Grenze schätzen</translation>
    </message>
    <message>
        <source>Choices skipped for undefined scores: %1.</source>
        <translation>Wegen undefinierter Werte übersprungene Urteile: %1.</translation>
    </message>
    <message>
        <source>That is too few to fit a metric, which requires at least %1 choices on %2 images.</source>
        <translation>Das ist zu wenig, um eine Metrik anzupassen; nötig sind mindestens %1 Urteile zu %2 Bildern.</translation>
    </message>
    <message>
        <source>the gain is within the confidence interval</source>
        <translation>der Gewinn liegt im Konfidenzintervall</translation>
    </message>
    <message>
        <source>On held-out images the learned blend has an agreement rate of %1%, and the best built-in metric, %2, of %3%: %4.</source>
        <translation>Auf zurückgehaltenen Bildern erreicht die gelernte Mischung eine Übereinstimmung von %1 %, die beste eingebaute Metrik, %2, von %3 %: %4.</translation>
    </message>
    <message>
        <source>The test requires at least %1 images with several ground truths each; %2 has %3.</source>
        <translation>Der Test braucht mindestens %1 Bilder mit je mehreren Referenzen; %2 hat %3.</translation>
    </message>
    <message>
        <source>Images skipped for having only one ground truth: %1.</source>
        <translation>Übersprungene Bilder mit nur einer Referenz: %1.</translation>
    </message>
    <message>
        <source>Agreement, %</source>
        <translation>Übereinstimmung, %</translation>
    </message>
    <message>
        <source>Oracle threshold</source>
        <translation>Orakelschwelle</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Vergleichsbasis</translation>
    </message>
    <message>
        <source>What each annotation is scored against.</source>
        <translation>Woran jede Annotation gemessen wird.</translation>
    </message>
    <message>
        <source>One other annotator</source>
        <translation>Eine andere Annotation</translation>
    </message>
    <message>
        <source>All other annotators</source>
        <translation>Alle anderen Annotationen</translation>
    </message>
    <message>
        <source>Too few ground truths can be scored: they ignore every pixel, or are too noisy for the likelihood indices.</source>
        <translation>Zu wenige Referenzen sind bewertbar: Sie ignorieren jedes Pixel oder sind für die Likelihood-Indizes zu verrauscht.</translation>
    </message>
    <message>
        <source>Same-image discrimination: %1 comparisons on %2 held-out images, half of them positive. Each metric&apos;s threshold is fitted on the training images, and its oracle threshold on the held-out images.</source>
        <translation>Erkennung gleicher Bilder: %1 Vergleiche auf %2 zurückgehaltenen Bildern, die Hälfte davon positiv. Die Schwelle jeder Metrik wird an den Trainingsbildern bestimmt, ihre Orakelschwelle an den zurückgehaltenen.</translation>
    </message>
    <message>
        <source>The table needs the columns truth, better and worse, or the score columns that segscope exports.</source>
        <translation>Die Tabelle braucht die Spalten truth, better und worse oder die Wertespalten, die segscope exportiert.</translation>
    </message>
    <message>
        <source>Stereo matching requires the right view of a rectified pair.</source>
        <translation>Stereo-Matching braucht die rechte Ansicht eines rektifizierten Paars.</translation>
    </message>
    <message>
        <source>Ground-truth scale</source>
        <translation>Faktor der Referenz</translation>
    </message>
    <message>
        <source>The factor by which the stored ground-truth disparities are scaled, such as 4 or 256. With 0 it is estimated.</source>
        <translation>Der Faktor, mit dem die gespeicherten Referenzdisparitäten skaliert sind, etwa 4 oder 256. Bei 0 wird er geschätzt.</translation>
    </message>
    <message>
        <source>Computing boundary cues</source>
        <translation>Grenzmerkmale werden berechnet</translation>
    </message>
    <message>
        <source>Training the boundary model</source>
        <translation>Grenzmodell wird trainiert</translation>
    </message>
    <message>
        <source>Predicted boundary probability</source>
        <translation>Vorhergesagte Grenzwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>The number of gradient steps, each on a batch of four images.</source>
        <translation>Die Zahl der Gradientenschritte, jeder mit einem Batch von vier Bildern.</translation>
    </message>
    <message>
        <source>Learning the CRF requires a directory of two or more images, each with a ground truth and with class scores, rough labels or strokes.</source>
        <translation>Zum Lernen des CRF braucht es ein Verzeichnis mit zwei oder mehr Bildern, jedes mit Referenz und mit Klassenwerten, groben Labels oder Strichen.</translation>
    </message>
    <message>
        <source>Label compatibilities can be learned for at most %1 labels; the inputs have %2.</source>
        <translation>Label-Kompatibilitäten lassen sich für höchstens %1 Labels lernen; die Eingaben haben %2.</translation>
    </message>
    <message>
        <source>A held-out image, before training</source>
        <translation>Zurückgehaltenes Bild, vor dem Training</translation>
    </message>
    <message>
        <source>Training the CRF</source>
        <translation>CRF wird trainiert</translation>
    </message>
    <message>
        <source>Learns the CRF&apos;s two kernel weights and its label compatibility matrix from inputs with ground truth, by backpropagating through mean field.</source>
        <translation>Lernt die beiden Kernelgewichte und die Label-Kompatibilitätsmatrix des CRF aus Eingaben mit Referenz, per Backpropagation durch Mean Field.</translation>
    </message>
    <message>
        <source>The maximum number of settings of β, λ, κ and K to evaluate.</source>
        <translation>Die Höchstzahl auszuwertender Einstellungen von β, λ, κ und K.</translation>
    </message>
    <message>
        <source>Images per trial</source>
        <translation>Bilder je Versuch</translation>
    </message>
    <message>
        <source>The number of training images on which each setting is evaluated.</source>
        <translation>Die Zahl der Trainingsbilder, an denen jede Einstellung ausgewertet wird.</translation>
    </message>
    <message>
        <source>Uses the project&apos;s learned features, and trains some first if it has none.</source>
        <translation>Verwendet die gelernten Merkmale des Projekts und trainiert zuerst welche, falls es keine hat.</translation>
    </message>
    <message>
        <source>The number of gradient steps of the boundary model per training image.</source>
        <translation>Die Zahl der Gradientenschritte des Grenzmodells je Trainingsbild.</translation>
    </message>
    <message>
        <source>Learning the energy requires a directory of two or more images with ground truth.</source>
        <translation>Zum Lernen der Energie braucht es ein Verzeichnis mit zwei oder mehr Bildern mit Referenz.</translation>
    </message>
    <message>
        <source>Learns a boundary detector on colour and texture contrast from images with ground truth, and then the energy weights that maximise the samples&apos; score.</source>
        <translation>Lernt aus Bildern mit Referenz einen Grenzdetektor für Farb- und Texturkontrast und dann die Energiegewichte, die den Wert der Stichproben maximieren.</translation>
    </message>
    <message>
        <source>To evaluate the features, add strokes with two or more labels and train again.</source>
        <translation>Um die Merkmale zu bewerten, fügen Sie Striche mit zwei oder mehr Labels hinzu und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Without a ground truth, half of each label&apos;s stroke pixels are held out for scoring.</source>
        <translation>Ohne Referenz wird die Hälfte der Strichpixel jedes Labels zur Bewertung zurückgehalten.</translation>
    </message>
    <message>
        <source>Only the current image</source>
        <translation>Nur das aktuelle Bild</translation>
    </message>
    <message>
        <source>Training these filters requires an image of at least %1 pixels; got %2.</source>
        <translation>Das Training dieser Filter braucht ein Bild von mindestens %1 Pixeln; vorhanden: %2.</translation>
    </message>
    <message>
        <source>There is no texture to learn: the lightness is constant.</source>
        <translation>Es gibt keine Textur zu lernen: Die Helligkeit ist konstant.</translation>
    </message>
    <message>
        <source>Trains a restricted Boltzmann machine on the textures of your images, without labels. The stroke model, the CRF and the samplers then use its features in addition to colour.</source>
        <translation>Trainiert ohne Labels eine Restricted Boltzmann Machine auf den Texturen Ihrer Bilder. Strichmodell, CRF und Sampler nutzen ihre Merkmale dann zusätzlich zur Farbe.</translation>
    </message>
    <message>
        <source>Open an image or a directory first.</source>
        <translation>Öffnen Sie zuerst ein Bild oder ein Verzeichnis.</translation>
    </message>
    <message>
        <source>Determines every random choice, such as which images are held out.</source>
        <translation>Bestimmt jede Zufallsentscheidung, etwa welche Bilder zurückgehalten werden.</translation>
    </message>
    <message>
        <source>Learning helps: the held-out %1 goes from %2 to %3.</source>
        <translation>Lernen hilft: %1 ändert sich auf zurückgehaltenen Daten von %2 auf %3.</translation>
    </message>
    <message>
        <source>Learning does not help here: the held-out %1 goes from %2 to %3.</source>
        <translation>Lernen hilft hier nicht: %1 ändert sich auf zurückgehaltenen Daten von %2 auf %3.</translation>
    </message>
    <message>
        <source>Tuning requires an image with a ground truth, and with class scores, rough labels or strokes.</source>
        <translation>Zum Abstimmen braucht es ein Bild mit Referenz und mit Klassenwerten, groben Labels oder Strichen.</translation>
    </message>
    <message>
        <source>“%1” is on two axes. Select a different parameter for each.</source>
        <translation>„%1“ liegt auf zwei Achsen. Wählen Sie für jede einen anderen Parameter.</translation>
    </message>
    <message>
        <source>No CRF is best: even the best settings do not improve on the unrefined input.</source>
        <translation>Ohne CRF ist es am besten: Selbst die besten Einstellungen verbessern die Eingabe nicht.</translation>
    </message>
    <message>
        <source>Even the best settings do not improve on the unrefined input.</source>
        <translation>Selbst die besten Einstellungen verbessern die Eingabe nicht.</translation>
    </message>
    <message>
        <source>No image was held out, so this score is optimistic.</source>
        <translation>Kein Bild wurde zurückgehalten, daher ist dieser Wert optimistisch.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Click for an explanation.</source>
        <translation>Klicken Sie, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Energy − minimum</source>
        <translation>Energie − Minimum</translation>
    </message>
    <message>
        <source>%1 does not compute probabilities.</source>
        <translation>%1 liefert keine Wahrscheinlichkeiten zum Speichern.</translation>
    </message>
    <message>
        <source>Level set draws smooth outlines, and Regions labels superpixels. Calibrated models the error of strokes or an input, which Gibbs and Dense CRF treat as exact.</source>
        <translation>„Level-Set“ zieht glatte Umrisse, „Regionen“ beschriftet Superpixel. „Kalibriert“ modelliert den Fehler von Strichen oder einer Eingabe, die Gibbs und das dichte CRF als exakt behandeln.</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Two stages sample the regions and then their outlines. One stage is a single level-set chain, whose proposals Step shows, but which rarely converges on a photo.</source>
        <translation>Zwei Stufen ziehen erst die Regionen und dann ihre Umrisse. Eine Stufe ist eine einzelne Level-Set-Kette, deren Vorschläge „Schritt“ zeigt, die auf einem Foto aber selten konvergiert.</translation>
    </message>
    <message>
        <source>The calibrated sampler requires an input or strokes. Use the level-set sampler without them.</source>
        <translation>Der kalibrierte Sampler benötigt eine Eingabe oder Striche. Verwenden Sie sonst den Level-Set-Sampler.</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Unary noise</source>
        <translation>Unäres Rauschen</translation>
    </message>
    <message>
        <source>Scales the modelled error of the unary costs. At 0 the costs are exact, and are sampled by MCMC.</source>
        <translation>Skaliert den modellierten Fehler der unären Kosten. Bei 0 sind die Kosten exakt, und es wird mit MCMC gezogen.</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>There are too few effective samples for reliable probabilities. Run the chains for longer.</source>
        <translation>Für verlässliche Wahrscheinlichkeiten gibt es zu wenige effektive Stichproben. Lassen Sie die Ketten länger laufen.</translation>
    </message>
    <message>
        <source>The chains are in different modes, so the probabilities are unreliable. Run longer, or lower β and λ.</source>
        <translation>Die Ketten sind in verschiedenen Moden; die Wahrscheinlichkeiten sind unzuverlässig. Länger laufen lassen oder β und λ senken.</translation>
    </message>
    <message>
        <source>A chain&apos;s trace is constant, so the uncertainty may be underestimated. Lower β and λ.</source>
        <translation>Der Verlauf einer Kette ist konstant; die Unsicherheit wird womöglich unterschätzt. Senken Sie β und λ.</translation>
    </message>
    <message>
        <source>Chains from different initial states agree. The probabilities hold for this model.</source>
        <translation>Ketten aus verschiedenen Anfangszuständen stimmen überein. Die Wahrscheinlichkeiten gelten für dieses Modell.</translation>
    </message>
    <message>
        <source>Each sample has its own random error in the unary costs. There is no chain, so R-hat does not apply.</source>
        <translation>Jede Stichprobe hat ihren eigenen Zufallsfehler in den unären Kosten. Es gibt keine Kette und daher kein R-hat.</translation>
    </message>
    <message>
        <source>Outline sweeps</source>
        <translation>Umriss-Durchläufe</translation>
    </message>
    <message>
        <source>The length of the chain that draws each outline. Longer chains have less warm-up bias.</source>
        <translation>Die Länge der Kette, die jeden Umriss zieht. Längere Ketten haben eine kleinere Einschwingverzerrung.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The maximum number of images to sample, chosen at random.</source>
        <translation>Die Höchstzahl der zufällig gewählten Bilder, aus denen gezogen wird.</translation>
    </message>
    <message>
        <source>Calibration requires two or more images, each with a ground truth and with strokes, rough labels or class scores.</source>
        <translation>Die Kalibrierung benötigt mindestens zwei Bilder, jedes mit einer Referenz und mit Strichen, groben Labels oder Klassenwerten.</translation>
    </message>
    <message>
        <source>Fraction of the samples</source>
        <translation>Anteil der Stichproben</translation>
    </message>
    <message>
        <source>Fraction of the pixels in the object</source>
        <translation>Anteil der Pixel im Objekt</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>ideal</source>
        <translation>ideal</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Überdeckung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Interval score ↓</source>
        <translation>Intervallwert ↓</translation>
    </message>
    <message>
        <source>Confident errors ↓</source>
        <translation>Sichere Fehler ↓</translation>
    </message>
    <message>
        <source>Sampling the images at each noise scale</source>
        <translation>Die Bilder werden mit jeder Rauschstärke gezogen</translation>
    </message>
    <message>
        <source>Calibration requires two or more ground truths with an object that the samples can label; got %1.</source>
        <translation>Die Kalibrierung benötigt mindestens zwei Referenzen mit einem Objekt, das die Stichproben beschriften können; gefunden: %1.</translation>
    </message>
    <message>
        <source>interval score</source>
        <translation>Intervallwert</translation>
    </message>
    <message>
        <source>Fits the unary noise to your ground truths, so that the samples&apos; 90% area intervals are as narrow as they can be while containing the true area.</source>
        <translation>Passt das unäre Rauschen an Ihre Referenzen an, sodass die 90%-Flächenintervalle möglichst schmal sind und doch die wahre Fläche enthalten.</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>Nicht konvergiert</translation>
    </message>
    <message>
        <source>Independent</source>
        <translation>Unabhängig</translation>
    </message>
    <message>
        <source>The resulting unary noise is %1. For the %2 images, %3% of the held-out 90% intervals then contain the true area.</source>
        <translation>Das unäre Rauschen ergibt sich zu %1. Bei den %2 Bildern enthalten dann %3% der zurückgehaltenen 90%-Intervalle die wahre Fläche.</translation>
    </message>
</context>
<context>
    <name>segscope::TrainingPage</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Evaluation metric</source>
        <translation>Bewertungsmetrik</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Training starts after the job in the status bar.</source>
        <translation>Das Training beginnt nach dem Auftrag in der Statusleiste.</translation>
    </message>
    <message>
        <source>Press Train</source>
        <translation>Auf „Trainieren“ klicken</translation>
    </message>
    <message>
        <source>No training data</source>
        <translation>Keine Trainingsdaten</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen läuft</translation>
    </message>
    <message>
        <source>Training stopped before the end. The project is unchanged.</source>
        <translation>Das Training wurde vorzeitig beendet. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1 …</translation>
    </message>
</context>
<context>
    <name>segscope::TrainingView</name>
    <message>
        <source>Held-out scores</source>
        <translation>Werte auf zurückgehaltenen Daten</translation>
    </message>
    <message>
        <source>Training curve</source>
        <translation>Trainingskurve</translation>
    </message>
    <message>
        <source>Search curve</source>
        <translation>Suchkurve</translation>
    </message>
</context>
<context>
    <name>segscope::TuningModel</name>
    <message>
        <source>Sweeping</source>
        <translation>Abtastung läuft</translation>
    </message>
    <message>
        <source>Choose Cell</source>
        <translation>Zelle wählen</translation>
    </message>
    <message>
        <source>Use the Best Settings</source>
        <translation>Beste Einstellungen verwenden</translation>
    </message>
    <message>
        <source>Finding the best settings</source>
        <translation>Beste Einstellungen werden gesucht</translation>
    </message>
</context>
<context>
    <name>segscope::TuningPanel</name>
    <message>
        <source>Sweep</source>
        <translation>Abtasten</translation>
    </message>
    <message>
        <source>Find the Best Settings</source>
        <translation>Beste Einstellungen suchen</translation>
    </message>
    <message>
        <source>Find the best</source>
        <translation>Beste suchen</translation>
    </message>
    <message>
        <source>Apply to All Images…</source>
        <translation>Auf alle Bilder anwenden …</translation>
    </message>
    <message>
        <source>Apply to all…</source>
        <translation>Auf alle …</translation>
    </message>
    <message>
        <source>Export Tuning Scores…</source>
        <translation>Werte der Abstimmung exportieren …</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV …</translation>
    </message>
    <message>
        <source>Save the scores of the last sweep or search</source>
        <translation>Die Werte der letzten Abtastung oder Suche speichern</translation>
    </message>
    <message>
        <source>Metric to tune for</source>
        <translation>Metrik für die Abstimmung</translation>
    </message>
    <message>
        <source>Images to tune on</source>
        <translation>Bilder für die Abstimmung</translation>
    </message>
    <message>
        <source>On this image</source>
        <translation>An diesem Bild</translation>
    </message>
    <message>
        <source>Wait for the running job, or cancel it in the status bar.</source>
        <translation>Warten Sie auf die laufende Aufgabe oder brechen Sie sie in der Statusleiste ab.</translation>
    </message>
    <message>
        <source>Sweep or search first.</source>
        <translation>Tasten Sie zuerst ab oder suchen Sie.</translation>
    </message>
    <message>
        <source>Segmenting all images</source>
        <translation>Alle Bilder werden segmentiert</translation>
    </message>
    <message>
        <source>Export Tuning Scores</source>
        <translation>Werte der Abstimmung exportieren</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Other settings or inputs have changed since. Sweep again.</source>
        <translation>Andere Einstellungen oder Eingaben haben sich seither geändert. Tasten Sie erneut ab.</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X-Achse</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>Y-Achse</translation>
    </message>
    <message>
        <source>Plot the score over the two parameters. Click a cell to apply its values.</source>
        <translation>Stellt den Wert über den beiden Parametern dar. Ein Klick auf eine Zelle übernimmt ihre Werte.</translation>
    </message>
    <message>
        <source>Optimise all parameters of the method. On a directory, half of the images are held out for validation.</source>
        <translation>Optimiert alle Parameter der Methode. Bei einem Ordner wird die Hälfte der Bilder zur Validierung zurückgehalten.</translation>
    </message>
    <message>
        <source>Output Directory for the Labels</source>
        <translation>Ordner für die Labels</translation>
    </message>
    <message>
        <source>Segment every image with these settings and save the labels. An interrupted run resumes.</source>
        <translation>Jedes Bild mit diesen Einstellungen segmentieren und die Labels speichern. Ein abgebrochener Lauf wird fortgesetzt.</translation>
    </message>
    <message>
        <source>On all images</source>
        <translation>Auf allen Bildern</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Tuning requires a ground truth, and class scores, rough labels or strokes.</source>
        <translation>Zum Abstimmen braucht es eine Referenz sowie Klassenwerte, grobe Labels oder Striche.</translation>
    </message>
    <message>
        <source>These settings were applied.</source>
        <translation>Diese Einstellungen wurden übernommen.</translation>
    </message>
    <message>
        <source>Scores of this image.</source>
        <translation>Werte dieses Bildes.</translation>
    </message>
    <message>
        <source>Scores over all images.</source>
        <translation>Werte über alle Bilder.</translation>
    </message>
</context>
<context>
    <name>segscope::ViewBar</name>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>What the result&apos;s pane shows (R, P, U, C, K)</source>
        <translation>Was das Bildfeld des Ergebnisses zeigt (R, P, U, C, K)</translation>
    </message>
    <message>
        <source>Label whose probability is shown</source>
        <translation>Label, dessen Wahrscheinlichkeit gezeigt wird</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Bildfelder</translation>
    </message>
    <message>
        <source>How many panes to show. Double-click one to enlarge it.</source>
        <translation>Wie viele Bildfelder gezeigt werden. Ein Doppelklick vergrößert eines.</translation>
    </message>
    <message>
        <source>Auto panes</source>
        <translation>Felder: auto</translation>
    </message>
    <message>
        <source>One pane</source>
        <translation>Ein Feld</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>Zwei Felder</translation>
    </message>
    <message>
        <source>Four panes</source>
        <translation>Vier Felder</translation>
    </message>
    <message>
        <source>Pa&amp;nes</source>
        <translation>&amp;Bildfelder</translation>
    </message>
    <message>
        <source>Result to show</source>
        <translation>Gezeigtes Ergebnis</translation>
    </message>
    <message>
        <source>Result to compare with</source>
        <translation>Ergebnis zum Vergleich</translation>
    </message>
    <message>
        <source>Live result</source>
        <translation>Live-Ergebnis</translation>
    </message>
    <message>
        <source>Changed pixels</source>
        <translation>Geänderte Pixel</translation>
    </message>
    <message>
        <source>Kernel weights</source>
        <translation>Kernelgewichte</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Wechseln</translation>
    </message>
    <message>
        <source>Show the compared result in the result pane</source>
        <translation>Das andere der beiden im Bildfeld des Ergebnisses zeigen</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Most probable label</source>
        <translation>Wahrscheinlichstes Label</translation>
    </message>
</context>
<context>
    <name>segscope::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Show Overlays</source>
        <translation>Überlagerungen &amp;zeigen</translation>
    </message>
    <message>
        <source>Draw &amp;Regions As</source>
        <translation>&amp;Regionen zeichnen als</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Mean Colour</source>
        <translation>Mittlere Farbe</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Farb&amp;schema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache (Language)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when segscope starts again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von segscope.</translation>
    </message>
    <message>
        <source>&amp;Restart Now</source>
        <translation>Jetzt &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Chinese (needs a font, such as Noto Sans CJK)</source>
        <translation>Chinesisch (braucht eine Schrift wie Noto Sans CJK)</translation>
    </message>
    <message>
        <source>Decre&amp;ase Overlay Opacity</source>
        <translation>Deckkraft &amp;verringern</translation>
    </message>
    <message>
        <source>Increase Overla&amp;y Opacity</source>
        <translation>Deckkraft er&amp;höhen</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>Wie das System</translation>
    </message>
</context>
</TS>
