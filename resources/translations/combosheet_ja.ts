<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
  <context>
    <name>Text</name>
    <message>
      <source>%1 already has a number.</source>
      <translation>%1 にはすでに番号があります。</translation>
    </message>
    <message>
      <source>%1 and %2 are both %3, so swapping them changes nothing. The swap is taken back.</source>
      <translation>%1 と %2 はどちらも%3なので、入れ替えても何も変わりません。入れ替えは元に戻ります。</translation>
    </message>
    <message>
      <source>%1 and %2 are in one group of %3, but got %4 and %5.</source>
      <translation>%1 と %2 は%3の同じグループですが、番号が %4 と %5 に分かれました。</translation>
    </message>
    <message>
      <source>%1 and %2 are in one group of %3, but only %6 got a number.</source>
      <translation>%1 と %2 は%3の同じグループですが、%6 にしか番号が付きませんでした。</translation>
    </message>
    <message>
      <source>%1 and %2 both have the number %3 already.</source>
      <translation>%1 と %2 の番号は、すでにどちらも %3 です。</translation>
    </message>
    <message>
      <source>%1 and %2 more</source>
      <translation>%1、ほか %2 個</translation>
    </message>
    <message>
      <source>%1 and %2 touch and are both %3, but got %4 and %5.</source>
      <translation>%1 と %2 は隣り合っていて、どちらも%3ですが、番号が %4 と %5 に分かれました。</translation>
    </message>
    <message>
      <source>%1 and %2 trade places: %1 is now %3, and %2 is %4.</source>
      <translation>%1 と %2 を入れ替えます。%1 は%3、%2 は%4になりました。</translation>
    </message>
    <message>
      <source>%1 and %3 are both %2, but they are in two groups that are not connected. Both got the number %5.</source>
      <translation>%1 と %3 はどちらも%2ですが、つながっていない別々のグループです。それなのに、同じ番号 %5 が付きました。</translation>
    </message>
    <message>
      <source>%1 becomes %2.</source>
      <translation>%1 は %2 になります。</translation>
    </message>
    <message>
      <source>%1 boards of %2 columns, with up to %4 colours</source>
      <translation>%2 列、最大 %4 色の盤面 %1 個</translation>
    </message>
    <message>
      <source>%1 boards of %2x%3, with up to %4 colours</source>
      <translation>%2x%3、最大 %4 色の盤面 %1 個</translation>
    </message>
    <message>
      <source>%1 cannot be divided by zero.</source>
      <translation>%1 を 0 で割ることはできません。</translation>
    </message>
    <message>
      <source>%1 changes from %2 to the smaller number %3. So `Member[%3]` rises to %4, and `Member[%2]` falls to %5.</source>
      <translation>%1 の番号を %2 から、小さいほうの %3 に変えます。`Member[%3]` は %4 に増え、`Member[%2]` は %5 に減ります。</translation>
    </message>
    <message>
      <source>%1 does not stand between two more %2 cells, so it stays.</source>
      <translation>%1 は%2に挟まれていないので、そのままです。</translation>
    </message>
    <message>
      <source>%1 from %2</source>
      <translation>%2 の %1</translation>
    </message>
    <message>
      <source>%1 gets %2, which is colour number %3 in the refill queue.</source>
      <translation>%1 には、指定した順で %3 番目の%2が入ります。</translation>
    </message>
    <message>
      <source>%1 gets the new number %2 (in %3), and joins the empty queue.</source>
      <translation>%1 に新しい番号 %2 を付け（%3）、空のキューに入れます。</translation>
    </message>
    <message>
      <source>%1 gets the new number %2, which is its own parent for now.</source>
      <translation>%1 に新しい番号 %2 を付けます。今のところ親は自分自身です。</translation>
    </message>
    <message>
      <source>%1 gets the random colour %2, which falls in from above.</source>
      <translation>%1 にはランダムに%2が選ばれ、上から落ちてきます。</translation>
    </message>
    <message>
      <source>%1 gets the random colour %2.</source>
      <translation>%1 にはランダムに%2が選ばれました。</translation>
    </message>
    <message>
      <source>%1 gets the serial number %2.</source>
      <translation>%1 に連番 %2 を付けます。</translation>
    </message>
    <message>
      <source>%1 goes on the stack, which now holds %2.</source>
      <translation>%1 をスタックに積みます。これで %2 個です。</translation>
    </message>
    <message>
      <source>%1 has %2 in Horizontal and %3 in Vertical. One mark is enough.</source>
      <translation>%1 は横マスクで %2、縦マスクで %3 です。印は片方にあれば十分です。</translation>
    </message>
    <message>
      <source>%1 has %2 in Horizontal and %3 in Vertical: neither is marked.</source>
      <translation>%1 は横マスクで %2、縦マスクで %3 です。どちらにも印はありません。</translation>
    </message>
    <message>
      <source>%1 has %2 in Horizontal, %3 in Vertical and %4 in Diagonal. One mark is enough.</source>
      <translation>%1 は横マスクで %2、縦マスクで %3、斜めマスクで %4 です。印はどれか 1 つにあれば十分です。</translation>
    </message>
    <message>
      <source>%1 has %2 in Horizontal, %3 in Vertical and %4 in Diagonal: none is marked.</source>
      <translation>%1 は横マスクで %2、縦マスクで %3、斜めマスクで %4 です。どれにも印はありません。</translation>
    </message>
    <message>
      <source>%1 has nothing beneath it.</source>
      <translation>%1 の下に何もありません。</translation>
    </message>
    <message>
      <source>%1 has the number %2 in %3, so it is emptied.</source>
      <translation>%1 は %3 での番号が %2 なので、空にします。</translation>
    </message>
    <message>
      <source>%1 has waited longest, so its neighbours are looked at next.</source>
      <translation>いちばん長く待っていた %1 の隣を、次に調べます。</translation>
    </message>
    <message>
      <source>%1 holds %2, but it should hold %3.</source>
      <translation>%1 は %2 ですが、正しくは %3 です。</translation>
    </message>
    <message>
      <source>%1 holds %2, though the other gaps were refilled.</source>
      <translation>ほかの空きは埋まりましたが、%1 は %2 です。</translation>
    </message>
    <message>
      <source>%1 holds %2, which is not a colour that is dealt.</source>
      <translation>%1 は %2 で、生成に使う色ではありません。</translation>
    </message>
    <message>
      <source>%1 holds the value %2, which the %3 rules do not have.</source>
      <translation>%1 の値 %2 は、%3 のルールにはありません。</translation>
    </message>
    <message>
      <source>%1 in "%2" is not one of %3, or a dot for empty.</source>
      <translation>「%2」の %1 は、%3 のどれでも、空を表すドットでもありません。</translation>
    </message>
    <message>
      <source>%1 in %2</source>
      <translation>「%2」の %1</translation>
    </message>
    <message>
      <source>%1 is %2 and %3 is %4, but both got the number %5.</source>
      <translation>%1 は%2で %3 は%4ですが、同じ番号 %5 が付きました。</translation>
    </message>
    <message>
      <source>%1 is %2 and has the number %3.</source>
      <translation>%1 は%2で、番号は %3 です。</translation>
    </message>
    <message>
      <source>%1 is %2 and still needs a number, so a new group starts here.</source>
      <translation>%1 は%2で、まだ番号が必要なので、ここから新しいグループを始めます。</translation>
    </message>
    <message>
      <source>%1 is %2 but is not matched, so it joins no group.</source>
      <translation>%1 は%2ですが、そろっていないので、どのグループにも入りません。</translation>
    </message>
    <message>
      <source>%1 is %2 like %3 and has no number yet, so it joins group %4 (%5) and waits in the queue.</source>
      <translation>%1 は %3 と同じ%2で、まだ番号がありません。グループ %4 に加えて（%5）、キューの末尾に入れます。</translation>
    </message>
    <message>
      <source>%1 is %2 like %3 and has no number yet, so the robot can go there.</source>
      <translation>%1 は %3 と同じ%2でまだ番号がないので、進めます。</translation>
    </message>
    <message>
      <source>%1 is %2 like %3, and still needs a number.</source>
      <translation>%1 は %3 と同じ%2で、まだ番号が必要です。</translation>
    </message>
    <message>
      <source>%1 is %2 like %3, so they belong together.</source>
      <translation>%1 は %3 と同じ%2なので、同じグループです。</translation>
    </message>
    <message>
      <source>%1 is %2 like the stack, so the run goes on.</source>
      <translation>%1 はスタックと同じ%2なので、並びが続きます。</translation>
    </message>
    <message>
      <source>%1 is %2 too, so the column is %3 long.</source>
      <translation>%1 も%2なので、縦の並びの長さは %3 です。</translation>
    </message>
    <message>
      <source>%1 is %2 too, so the row is %3 long.</source>
      <translation>%1 も%2なので、横の並びの長さは %3 です。</translation>
    </message>
    <message>
      <source>%1 is %2 with the row and the column swapped.</source>
      <translation>%1 は、%2 の行と列を入れ替えたセルです。</translation>
    </message>
    <message>
      <source>%1 is %2, and has room for a column of three. Count the equal cells below it.</source>
      <translation>%1 は%2で、縦に 3 個並ぶ余地があります。下に続く同色のセルを数えます。</translation>
    </message>
    <message>
      <source>%1 is %2, and has room for a row of three. Count the equal cells to its right.</source>
      <translation>%1 は%2で、横に 3 個並ぶ余地があります。右に続く同色のセルを数えます。</translation>
    </message>
    <message>
      <source>%1 is %2, and is in no match, so it stays.</source>
      <translation>%1 は%2で、そろっていないので、そのままにします。</translation>
    </message>
    <message>
      <source>%1 is %2, and is part of a match.</source>
      <translation>%1 は%2で、そろってしまっています。</translation>
    </message>
    <message>
      <source>%1 is %2, and needs a number.</source>
      <translation>%1 は%2で、番号が必要です。</translation>
    </message>
    <message>
      <source>%1 is %2, and so are the cells above and below it: that would be a combo.</source>
      <translation>%1 は%2で、上下のセルも同じです。このままではコンボになります。</translation>
    </message>
    <message>
      <source>%1 is %2, and so are the cells left and right of it: that would be a combo.</source>
      <translation>%1 は%2で、左右のセルも同じです。このままではコンボになります。</translation>
    </message>
    <message>
      <source>%1 is %2, but must be %3 to %4 under the %5 rules.</source>
      <translation>%1 が %2 ですが、%5 のルールでは %3～%4 にしてください。</translation>
    </message>
    <message>
      <source>%1 is %2, but the stack is %3: its run is over.</source>
      <translation>%1 は%2ですが、スタックは%3なので、並びはここで終わりです。</translation>
    </message>
    <message>
      <source>%1 is %2, not %4, so the column ends at length %3.</source>
      <translation>%1 は%4ではなく%2なので、縦の並びは長さ %3 で終わります。</translation>
    </message>
    <message>
      <source>%1 is %2, not %4, so the row ends at length %3.</source>
      <translation>%1 は%4ではなく%2なので、横の並びは長さ %3 で終わります。</translation>
    </message>
    <message>
      <source>%1 is %2, not the colour of %3.</source>
      <translation>%1 は%2で、%3 とは違う色です。</translation>
    </message>
    <message>
      <source>%1 is %2. Could it be the top of a diagonal?</source>
      <translation>%1 は%2です。ここから斜め下に並んでいるでしょうか。</translation>
    </message>
    <message>
      <source>%1 is %2. Count the equal cells below it.</source>
      <translation>%1 は%2です。下に続く同色のセルを数えます。</translation>
    </message>
    <message>
      <source>%1 is %2. Count the equal cells to its right.</source>
      <translation>%1 は%2です。右に続く同色のセルを数えます。</translation>
    </message>
    <message>
      <source>%1 is %2. Look at the block from there to %3.</source>
      <translation>%1 は%2です。ここから %3 までの 4 つのセルを調べます。</translation>
    </message>
    <message>
      <source>%1 is %2. Should its number change?</source>
      <translation>%1 は%2です。番号を変えるべきでしょうか。</translation>
    </message>
    <message>
      <source>%1 is a dead end, so the robot backs out to %2.</source>
      <translation>%1 は行き止まりなので、ロボットは %2 に戻ります。</translation>
    </message>
    <message>
      <source>%1 is emptied.</source>
      <translation>%1 を空にします。</translation>
    </message>
    <message>
      <source>%1 is empty, so it is in no group.</source>
      <translation>%1 は空なので、どのグループにも入りません。</translation>
    </message>
    <message>
      <source>%1 is empty, so it joins no group.</source>
      <translation>%1 は空なので、どのグループにも入りません。</translation>
    </message>
    <message>
      <source>%1 is empty, so no column starts there.</source>
      <translation>%1 は空なので、縦の並びは始まりません。</translation>
    </message>
    <message>
      <source>%1 is empty, so no diagonal starts there.</source>
      <translation>%1 は空なので、ここから始まる斜めの並びはありません。</translation>
    </message>
    <message>
      <source>%1 is empty, so no row starts there.</source>
      <translation>%1 は空なので、横の並びは始まりません。</translation>
    </message>
    <message>
      <source>%1 is empty, so no square starts there.</source>
      <translation>%1 は空なので、ここから始まる正方形はありません。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 は空です。</translation>
    </message>
    <message>
      <source>%1 is garbage, so it joins no group.</source>
      <translation>%1 はおじゃまなので、連結しません。</translation>
    </message>
    <message>
      <source>%1 is garbage, which is cleared only if a group beside it is cleared.</source>
      <translation>%1 はおじゃまです。隣のぷよが消えるときだけ、一緒に消えます。</translation>
    </message>
    <message>
      <source>%1 is in a %2 group of at least %3, which would vanish.</source>
      <translation>%1 の%2は %3 個以上連結していて、このままでは消えます。</translation>
    </message>
    <message>
      <source>%1 is in a hidden row, so it joins no group.</source>
      <translation>%1 は隠れた行にあるので、連結しません。</translation>
    </message>
    <message>
      <source>%1 is marked, but %2 is not in a 2×2 square of one colour.</source>
      <translation>%1 に印が付いていますが、%2 は同じ色の 2×2 の正方形に入っていません。</translation>
    </message>
    <message>
      <source>%1 is marked, but %2 is not in a column of three.</source>
      <translation>%1 に印が付いていますが、%2 は縦に 3 つ並んでいません。</translation>
    </message>
    <message>
      <source>%1 is marked, but %2 is not in a diagonal of three.</source>
      <translation>%1 に印が付いていますが、%2 は斜めに 3 つ並んでいません。</translation>
    </message>
    <message>
      <source>%1 is marked, but %2 is not in a row of three.</source>
      <translation>%1 に印が付いていますが、%2 は横に 3 つ並んでいません。</translation>
    </message>
    <message>
      <source>%1 is matched, so %2 gets %3.</source>
      <translation>%1 はそろっているので、%2 に %3 を書きます。</translation>
    </message>
    <message>
      <source>%1 is not a number.</source>
      <translation>%1 は数ではありません。</translation>
    </message>
    <message>
      <source>%1 is not checked, because a phase in an adapter takes no parameters.</source>
      <translation>アダプターのフェーズは引数を取らないので、%1 はチェックしません。</translation>
    </message>
    <message>
      <source>%1 is not defined, or is a part of Excel that ComboSheet cannot run.</source>
      <translation>%1 は定義されていないか、ComboSheet では実行できない Excel の機能です。</translation>
    </message>
    <message>
      <source>%1 is not matched, so %2 keeps the value %3.</source>
      <translation>%1 はそろっていないので、%2 は元の値 %3 のままです。</translation>
    </message>
    <message>
      <source>%1 is now in a match, so the swap stands.</source>
      <translation>%1 がそろったので、入れ替えは成立します。</translation>
    </message>
    <message>
      <source>%1 is redrawn as %2. That is one of the %3 colours that no neighbour has.</source>
      <translation>%1 を%2に引き直します。隣にない %3 色から選びました。</translation>
    </message>
    <message>
      <source>%1 is redrawn as %2. That is one of the %3 colours that no pair around it has.</source>
      <translation>%1 を%2に引き直します。周りで 2 個並んでいる色を除いた、%3 色から選びました。</translation>
    </message>
    <message>
      <source>%1 is redrawn as %2. That may make a new match, so `flag` becomes 1.</source>
      <translation>%1 の色を選び直して%2にします。新しくそろうかもしれないので、`flag` を 1 にします。</translation>
    </message>
    <message>
      <source>%1 is redrawn as %2. The scan will not look at it again.</source>
      <translation>%1 を%2に引き直します。このセルはもう見直されません。</translation>
    </message>
    <message>
      <source>%1 is too near the left edge for a diagonal to go down that way.</source>
      <translation>%1 は左端に近いので、左下へ 3 個並べる場所がありません。</translation>
    </message>
    <message>
      <source>%1 is too near the right edge for a diagonal to go down that way.</source>
      <translation>%1 は右端に近いので、右下へ 3 個並べる場所がありません。</translation>
    </message>
    <message>
      <source>%1 is wrong (%3): %4</source>
      <translation>%1 が間違っています（%3）: %4</translation>
    </message>
    <message>
      <source>%1 is wrong in chain %2 (%3): %4</source>
      <translation>%2 連鎖目で %1 が間違っています（%3）: %4</translation>
    </message>
    <message>
      <source>%1 is wrong in wave %2 (%3): %4</source>
      <translation>ウェーブ %2 で %1 が間違っています（%3）: %4</translation>
    </message>
    <message>
      <source>%1 joins nothing below it or on its left, so it takes the new number %2.</source>
      <translation>%1 は下とも左ともつながらないので、新しい番号 %2 を取ります。</translation>
    </message>
    <message>
      <source>%1 joins nothing below it or on its right, so it keeps the number %2.</source>
      <translation>%1 は下とも右ともつながらないので、番号 %2 のままです。</translation>
    </message>
    <message>
      <source>%1 needs arguments, so it counts as a helper. A phase in VBA takes none.</source>
      <translation>%1 は引数が必要なので、補助のプロシージャとして扱います。VBA のフェーズは引数を取りません。</translation>
    </message>
    <message>
      <source>%1 never writes that cell.</source>
      <translation>%1 はそのセルに書き込みません。</translation>
    </message>
    <message>
      <source>%1 sent</source>
      <translation>おじゃま %1 個</translation>
    </message>
    <message>
      <source>%1 should be marked.</source>
      <translation>%1 には印が付きます。</translation>
    </message>
    <message>
      <source>%1 should end up %2.</source>
      <translation>%1 は最後に%2になります。</translation>
    </message>
    <message>
      <source>%1 should have no number.</source>
      <translation>%1 に番号は付きません。</translation>
    </message>
    <message>
      <source>%1 should have the number %2.</source>
      <translation>%1 の番号は %2 になります。</translation>
    </message>
    <message>
      <source>%1 should not be marked.</source>
      <translation>%1 には印は付きません。</translation>
    </message>
    <message>
      <source>%1 should share its number with its own group, and with no other cell.</source>
      <translation>%1 は同じグループのセルとだけ、同じ番号になります。</translation>
    </message>
    <message>
      <source>%1 stopped (%3): %4</source>
      <translation>%1 が止まりました（%3）: %4</translation>
    </message>
    <message>
      <source>%1 stopped in chain %2 (%3): %4</source>
      <translation>%2 連鎖目で %1 が止まりました（%3）: %4</translation>
    </message>
    <message>
      <source>%1 stopped in wave %2 (%3): %4</source>
      <translation>ウェーブ %2 で %1 が止まりました（%3）: %4</translation>
    </message>
    <message>
      <source>%1 takes the number %2 from %3.</source>
      <translation>%1 は %3 から番号 %2 を受け取ります。</translation>
    </message>
    <message>
      <source>%1 to %2 are marked in Horizontal: %3 becomes %4.</source>
      <translation>横マスクの %1～%2 に印を付けます。%3 が %4 になります。</translation>
    </message>
    <message>
      <source>%1 to %2 are marked in Vertical: %3 becomes %4.</source>
      <translation>縦マスクの %1～%2 に印を付けます。%3 が %4 になります。</translation>
    </message>
    <message>
      <source>%1 touches a cleared cell, so it goes too. It scores nothing.</source>
      <translation>%1 は消えたセルに接しているので、一緒に消えます。得点にはなりません。</translation>
    </message>
    <message>
      <source>%1 touches no cleared cell, so it stays.</source>
      <translation>%1 は消えたセルに接していないので、残ります。</translation>
    </message>
    <message>
      <source>%1 was changed to %2, but this phase must leave it as it was: %3.</source>
      <translation>%1 が %2 に変わりましたが、このフェーズでは元の %3 のままにします。</translation>
    </message>
    <message>
      <source>%1 · step %2 of %3</source>
      <translation>%1 · ステップ %2 / %3</translation>
    </message>
    <message>
      <source>%1, %2 and %3 are all %4: that is a match.</source>
      <translation>%1、%2、%3 はすべて%4なので、そろっています。</translation>
    </message>
    <message>
      <source>%1, all distinct</source>
      <translation>%1（隣と違う色）</translation>
    </message>
    <message>
      <source>%1, avoiding pairs</source>
      <translation>%1（ペアを避ける）</translation>
    </message>
    <message>
      <source>%1, back and forth</source>
      <translation>%1（往復で）</translation>
    </message>
    <message>
      <source>%1, below %3, is %2 too.</source>
      <translation>%3 の下の %1 も%2です。</translation>
    </message>
    <message>
      <source>%1, by union-find</source>
      <translation>%1（union-find で）</translation>
    </message>
    <message>
      <source>%1, every cell</source>
      <translation>%1（全セル）</translation>
    </message>
    <message>
      <source>%1, fewer cells</source>
      <translation>%1（端を省く）</translation>
    </message>
    <message>
      <source>%1, in one scan</source>
      <translation>%1（1 回の走査）</translation>
    </message>
    <message>
      <source>%1, in two passes</source>
      <translation>%1（2 回の走査）</translation>
    </message>
    <message>
      <source>%1, left of %3, is %2 too.</source>
      <translation>%3 の左の %1 も%2です。</translation>
    </message>
    <message>
      <source>%1, line %2</source>
      <translation>%1 の %2 行目</translation>
    </message>
    <message>
      <source>%1, right of %3, is %2 too.</source>
      <translation>%3 の右の %1 も%2です。</translation>
    </message>
    <message>
      <source>%1, with a flag</source>
      <translation>%1（フラグで）</translation>
    </message>
    <message>
      <source>%1, with a queue</source>
      <translation>%1（キューで）</translation>
    </message>
    <message>
      <source>%1, with a robot</source>
      <translation>%1（ロボットで）</translation>
    </message>
    <message>
      <source>%1, with a stack</source>
      <translation>%1（スタック）</translation>
    </message>
    <message>
      <source>%1: attack %2 × %3 deals %4 to all enemies</source>
      <translation>%1: 攻撃力 %2 × %3 で敵全体に %4 ダメージ</translation>
    </message>
    <message>
      <source>%1: attack %2 × %3 deals %4 to one enemy</source>
      <translation>%1: 攻撃力 %2 × %3 で敵 1 体に %4 ダメージ</translation>
    </message>
    <message>
      <source>%1: recovery %2 × %3 heals %4</source>
      <translation>%1: 回復力 %2 × %3 で %4 回復</translation>
    </message>
    <message>
      <source>%2 is %3, and %1 is %4, so this block is no match.</source>
      <translation>%2 は%3、%1 は%4なので、この 4 つはそろっていません。</translation>
    </message>
    <message>
      <source>(The output is cut off here, after 1 MB.)</source>
      <translation>（出力が 1 MB を超えたので、ここから先は省きます）</translation>
    </message>
    <message>
      <source>10 × %1 × (%2 + %3 + %4 → %6) = %5</source>
      <translation>10 × %1 × (%2 + %3 + %4 → %6) = %5</translation>
    </message>
    <message>
      <source>10 × %1 × (%2 + %3 + %4) = %5</source>
      <translation>10 × %1 × (%2 + %3 + %4) = %5</translation>
    </message>
    <message>
      <source>10 × cleared × (chain power + colour bonus + group bonus)</source>
      <translation>10 × 消した数 ×（連鎖ボーナス + 色数ボーナス + 連結ボーナス）</translation>
    </message>
    <message>
      <source>10 × pieces cleared × the wave's number</source>
      <translation>10 × 消えた数 × ウェーブの番号</translation>
    </message>
    <message>
      <source>A %1 range does not fit at %2 on this %3 board.</source>
      <translation>%1 の範囲は、この %3 の盤面の %2 には収まりません。</translation>
    </message>
    <message>
      <source>A 2x2 block of one colour vanishes.</source>
      <translation>同じ色が 2x2 に並ぶと消えます。</translation>
    </message>
    <message>
      <source>A board is 1x1 to 30x30, not %1.</source>
      <translation>盤面は 1x1～30x30 です。%1 は使えません。</translation>
    </message>
    <message>
      <source>A bracket has no partner.</source>
      <translation>かっこが対になっていません。</translation>
    </message>
    <message>
      <source>A group needs at least %1 pieces.</source>
      <translation>消えるには %1 個以上が必要です。</translation>
    </message>
    <message>
      <source>A high score</source>
      <translation>高得点</translation>
    </message>
    <message>
      <source>A large enough group of any shape vanishes, with the garbage beside it.</source>
      <translation>形を問わず、十分な数がつながると、隣のおじゃまと一緒に消えます。</translation>
    </message>
    <message>
      <source>A line that starts with `if`, `else`, `for`, `while` or `def` must end in a colon.</source>
      <translation>`if`、`else`、`for`、`while`、`def` で始まる行は、最後にコロン（:）が必要です。</translation>
    </message>
    <message>
      <source>A long chain</source>
      <translation>長い連鎖</translation>
    </message>
    <message>
      <source>A mask does not hold 0 and 1: a matched cell holds its value times 10.</source>
      <translation>マスクに入れるのは 0 と 1 ではありません。そろったセルには値の 10 倍を入れます。</translation>
    </message>
    <message>
      <source>A matched cell holds its value times 10.</source>
      <translation>そろったセルには、値の 10 倍を入れます。</translation>
    </message>
    <message>
      <source>A value was written there on %1, but it was not a mark.</source>
      <translation>%1で値を書き込んでいますが、印にはなっていません。</translation>
    </message>
    <message>
      <source>After %1 scans the deal is stuck, so it starts again from a fresh board.</source>
      <translation>%1 回走査しても終わらないので、新しい盤面からやり直します。</translation>
    </message>
    <message>
      <source>After %1 scans the deal is stuck. Pairs of one colour never match if they are laid like bricks, so it starts from those, and then changes each cell that it safely can.</source>
      <translation>%1 回走査しても終わりません。同じ色を 2 個ずつレンガのように積めば決してそろわないので、そう並べてから、そろわない範囲で各セルの色を変えます。</translation>
    </message>
    <message>
      <source>After %4, %1 held %2, but it should hold %3.</source>
      <translation>%4のあと、%1 は %2 でしたが、正しくは %3 です。</translation>
    </message>
    <message>
      <source>After the swap, neither %1 nor %2 is in a match, so the swap is taken back.</source>
      <translation>入れ替えても %1 と %2 のどちらもそろわないので、入れ替えは元に戻ります。</translation>
    </message>
    <message>
      <source>All %1 cells that have a number in Count are cleared together.</source>
      <translation>「カウント」に番号がある %1 個のセルが、同時に消えます。</translation>
    </message>
    <message>
      <source>All clear!</source>
      <translation>全消し！</translation>
    </message>
    <message>
      <source>All clear.</source>
      <translation>全消しです。</translation>
    </message>
    <message>
      <source>All four cells from %1 to %2 are %3: that is a match.</source>
      <translation>%1 から %2 までの 4 つのセルはすべて%3なので、そろっています。</translation>
    </message>
    <message>
      <source>Ambiguous name detected: two things are called %1.</source>
      <translation>名前が適切ではありません: %1 という名前が 2 つあります。</translation>
    </message>
    <message>
      <source>An adapter needs a Sub Put_Board(board) and a Function Get_Board(), each with a body.</source>
      <translation>アダプターには、中身のある Sub Put_Board(board) と Function Get_Board() が必要です。</translation>
    </message>
    <message>
      <source>An all clear</source>
      <translation>全消し</translation>
    </message>
    <message>
      <source>Application-defined or object-defined error</source>
      <translation>アプリケーション定義またはオブジェクト定義のエラーです</translation>
    </message>
    <message>
      <source>Application-defined or object-defined error: the sheet has no such cell. Rows and columns start at 1.</source>
      <translation>アプリケーション定義またはオブジェクト定義のエラーです: そのセルはシートにありません。行と列は 1 から始まります。</translation>
    </message>
    <message>
      <source>Argument not optional</source>
      <translation>引数は省略できません</translation>
    </message>
    <message>
      <source>Argument not optional: %1 is given fewer than it needs.</source>
      <translation>引数は省略できません: %1 に渡す引数が足りません。</translation>
    </message>
    <message>
      <source>Argument not optional: %1 is one of VBA's own functions. Choose another name, or declare this one with Dim.</source>
      <translation>引数は省略できません: %1 は VBA の関数の名前です。別の名前にするか、Dim で宣言してください。</translation>
    </message>
    <message>
      <source>Array already dimensioned: Dim has given %1 a size. Declare it as %1() to use ReDim.</source>
      <translation>配列は既に宣言されています: %1 の大きさは Dim で決まっています。ReDim を使うなら %1() と宣言してください。</translation>
    </message>
    <message>
      <source>Array argument must be ByRef: take ByVal away from %1.</source>
      <translation>配列引数は ByRef でなければなりません: %1 の ByVal を外してください。</translation>
    </message>
    <message>
      <source>Assignment to constant not permitted: %1</source>
      <translation>定数には値を代入できません: %1</translation>
    </message>
    <message>
      <source>At the end, %1 holds %2, but it should hold %3.</source>
      <translation>最後に %1 は %2 ですが、正しくは %3 です。</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>盤面</translation>
    </message>
    <message>
      <source>Board %1</source>
      <translation>盤面 %1</translation>
    </message>
    <message>
      <source>Both already lead to the root %1.</source>
      <translation>どちらもすでに根 %1 につながっています。</translation>
    </message>
    <message>
      <source>ByRef argument type mismatch: %1 must be declared with the same type as the parameter %2, or be passed ByVal.</source>
      <translation>ByRef 引数の型が一致しません: %1 を引数 %2 と同じ型で宣言するか、ByVal で渡してください。</translation>
    </message>
    <message>
      <source>Can't assign to array: Dim has given %1 a size, so it is filled one item at a time.</source>
      <translation>配列には割り当てられません: %1 は Dim で大きさを決めた配列なので、要素を 1 つずつ代入します。</translation>
    </message>
    <message>
      <source>Can't change data types of array elements: %1 is declared with another type.</source>
      <translation>配列要素のデータ型は変更できません: %1 は別の型で宣言されています。</translation>
    </message>
    <message>
      <source>Cell %1 of the move is off the %2 board.</source>
      <translation>移動経路のセル %1 が %2 の盤面の外にあります。</translation>
    </message>
    <message>
      <source>Chain</source>
      <translation>連鎖</translation>
    </message>
    <message>
      <source>Chain %1 · %2 · step %3 of %4</source>
      <translation>%1 連鎖目 · %2 · ステップ %3 / %4</translation>
    </message>
    <message>
      <source>Chain %1, score %2</source>
      <translation>%1 連鎖、%2 点</translation>
    </message>
    <message>
      <source>Change the board to what it will be once everything has fallen.</source>
      <translation>すべて落ちきった後の盤面に書き換えてください。</translation>
    </message>
    <message>
      <source>Check its spelling, and that it gets a value before this line.</source>
      <translation>つづりが正しいか、この行より前で値を入れているかを確かめてください。</translation>
    </message>
    <message>
      <source>Color_First dealt a board from seed %1, but the `%2` method left a combo on it.</source>
      <translation>Color_First はシード %1 で盤面を生成しましたが、`%2` の方法ではコンボが残りました。</translation>
    </message>
    <message>
      <source>Color_First dealt a board from seed %1. Nothing on it matches yet, so change a cell to make a match.</source>
      <translation>Color_First はシード %1 で盤面を生成しました。まだ何もそろっていないので、セルを変えてそろえてみましょう。</translation>
    </message>
    <message>
      <source>Color_First dealt a board from seed %1. Nothing on it matches yet. The number of swaps that would make a match is %2.</source>
      <translation>Color_First はシード %1 で盤面を生成しました。まだ何もそろっていません。入れ替えてそろう手は %2 通りあります。</translation>
    </message>
    <message>
      <source>Color_First gave up. After 10,000 scans it had found no %1 board in %2 colours without a combo. Use more colours or a smaller board.</source>
      <translation>Color_First は生成をあきらめました。10,000 回走査しても、%2 色でコンボのない %1 の盤面が見つかりません。色を増やすか、盤面を小さくしてください。</translation>
    </message>
    <message>
      <source>Color_Reset filled %1 of the gaps. The refill queue is used up, so the rest stay empty.</source>
      <translation>Color_Reset は空きを %1 個埋めました。指定した色を使い切ったので、残りは空のままです。</translation>
    </message>
    <message>
      <source>Color_Reset filled every gap (%1). The new pieces may match, so the search starts again.</source>
      <translation>Color_Reset は空きをすべて（%1 個）埋めました。落ちてきたものがそろうかもしれないので、もう一度探します。</translation>
    </message>
    <message>
      <source>Column %1: Cells needs a row and a column, as in Cells(9, 4).</source>
      <translation>%1 文字目: Cells には Cells(9, 4) のように行と列が必要です。</translation>
    </message>
    <message>
      <source>Column %1: Range needs one cell, as in Range("D9").</source>
      <translation>%1 文字目: Range には Range("D9") のように 1 つのセルが必要です。</translation>
    </message>
    <message>
      <source>Column %1: expected Value, Row, Column, Count or a field here.</source>
      <translation>%1 文字目: ここには Value、Row、Column、Count かフィールド名が必要です。</translation>
    </message>
    <message>
      <source>Column %1: expected a number or a name, but found “%2”.</source>
      <translation>%1 文字目: 数か名前が必要ですが、「%2」があります。</translation>
    </message>
    <message>
      <source>Column %1: expected an operator, “and” or “or”, but found “%2”.</source>
      <translation>%1 文字目: 演算子、and、or のどれかが必要ですが、「%2」があります。</translation>
    </message>
    <message>
      <source>Column %1: expected one of == != &lt; &lt;= &gt; &gt;= here.</source>
      <translation>%1 文字目: ここには == != &lt; &lt;= &gt; &gt;= のいずれかが必要です。</translation>
    </message>
    <message>
      <source>Column %1: expected “and”, “or” or a closing bracket.</source>
      <translation>%1 文字目: 「and」、「or」、または閉じかっこが必要です。</translation>
    </message>
    <message>
      <source>Column %1: the condition ends where a number or a name should be.</source>
      <translation>%1 文字目: 数か名前が必要なところで条件が終わっています。</translation>
    </message>
    <message>
      <source>Column %1: the number %2 is too large.</source>
      <translation>%1 文字目: 数 %2 は大きすぎます。</translation>
    </message>
    <message>
      <source>Column %1: this game has no “%2”.</source>
      <translation>%1 文字目: このゲームに「%2」はありません。</translation>
    </message>
    <message>
      <source>Column %1: this text has no closing quote.</source>
      <translation>%1 文字目: 文字列を閉じる引用符がありません。</translation>
    </message>
    <message>
      <source>Column %1: “%2” has a value only at a breakpoint.</source>
      <translation>%1 文字目: 「%2」はブレークポイントでのみ使えます。</translation>
    </message>
    <message>
      <source>Column %1: “%2” is nested more than %3 deep.</source>
      <translation>%1 文字目: 「%2」の入れ子が %3 段を超えています。</translation>
    </message>
    <message>
      <source>Column %1: “%2” is not a name in your code, a colour of this game, a cell of a layer (the board is %3), or one of %4.</source>
      <translation>%1 文字目: 「%2」は、コードにある名前、このゲームの色、レイヤーのセル（盤面は %3）、%4 のどれでもありません。</translation>
    </message>
    <message>
      <source>Column %1: “%2” is not a number, a colour of this game, a cell of a layer (the board is %3), or one of %4.</source>
      <translation>%1 文字目: 「%2」は、数、このゲームの色、レイヤーのセル（盤面は %3）、%4 のどれでもありません。</translation>
    </message>
    <message>
      <source>Column %1: “%2” is not a number.</source>
      <translation>%1 文字目: 「%2」は数ではありません。</translation>
    </message>
    <message>
      <source>Column %1: “%3” has no items to pick from.</source>
      <translation>%1 文字目: 「%3」には取り出せる要素がありません。</translation>
    </message>
    <message>
      <source>Combo %1 is gone, and is noted as %2 × %3.</source>
      <translation>コンボ %1 が消えました。%2 × %3 と記録します。</translation>
    </message>
    <message>
      <source>Combo %1 is next. The Count layer shows which cells it has.</source>
      <translation>次はコンボ %1 です。どのセルかは「カウント」で分かります。</translation>
    </message>
    <message>
      <source>Combo_Diagonal found %1 pieces in diagonals of three or more. It marked them in Diagonal by multiplying them by 10.</source>
      <translation>Combo_Diagonal は斜めに 3 個以上並んだピースを %1 個見つけ、斜めマスクで値を 10 倍して印を付けました。</translation>
    </message>
    <message>
      <source>Combo_Diagonal found no diagonal of three, so nothing in Diagonal is marked.</source>
      <translation>Combo_Diagonal は斜め 3 個の並びを見つけられなかったので、斜めマスクに印はありません。</translation>
    </message>
    <message>
      <source>Combo_Height found %1 pieces in columns of three or more. It marked them in Vertical by multiplying them by 10.</source>
      <translation>Combo_Height は縦に 3 個以上並んだピースを %1 個見つけ、縦マスクで値を 10 倍して印を付けました。</translation>
    </message>
    <message>
      <source>Combo_Height found no column of three, so nothing in Vertical is marked.</source>
      <translation>Combo_Height は縦 3 個の並びを見つけられなかったので、縦マスクに印はありません。</translation>
    </message>
    <message>
      <source>Combo_Square found %1 pieces in 2×2 squares. It marked them in Squares by multiplying them by 10.</source>
      <translation>Combo_Square は 2×2 の正方形に入っているピースを %1 個見つけ、正方形マスクで値を 10 倍して印を付けました。</translation>
    </message>
    <message>
      <source>Combo_Square found no 2×2 square of one colour, so nothing in Squares is marked.</source>
      <translation>Combo_Square は同じ色の 2×2 の正方形を見つけられなかったので、正方形マスクに印はありません。</translation>
    </message>
    <message>
      <source>Combo_Wide found %1 pieces in rows of three or more. It marked them in Horizontal by multiplying them by 10.</source>
      <translation>Combo_Wide は横に 3 個以上並んだピースを %1 個見つけ、横マスクで値を 10 倍して印を付けました。</translation>
    </message>
    <message>
      <source>Combo_Wide found no row of three, so nothing in Horizontal is marked.</source>
      <translation>Combo_Wide は横 3 個の並びを見つけられなかったので、横マスクに印はありません。</translation>
    </message>
    <message>
      <source>Combos: %1</source>
      <translation>コンボ: %1</translation>
    </message>
    <message>
      <source>Combos: %1 (%2 before the first refill, and %3 after it)</source>
      <translation>合計 %1 コンボ（最初の補充の前に %2、後に %3）</translation>
    </message>
    <message>
      <source>Compare merged the three masks. %1 pieces are marked in at least one of them.</source>
      <translation>Compare は 3 つのマスクを合成しました。どれかに印のあるピースは %1 個です。</translation>
    </message>
    <message>
      <source>Compare merged the three masks. None marks anything.</source>
      <translation>Compare は 3 つのマスクを合成しました。どれにも印はありません。</translation>
    </message>
    <message>
      <source>Compare merged the two masks. %1 pieces are marked in one or both of them.</source>
      <translation>Compare は 2 つのマスクを合成しました。片方または両方に印のあるピースは %1 個です。</translation>
    </message>
    <message>
      <source>Compare merged the two masks. Neither marks anything.</source>
      <translation>Compare は 2 つのマスクを合成しました。どちらにも印はありません。</translation>
    </message>
    <message>
      <source>Constant expression required: %1 has no value until the code runs. Use a variable instead.</source>
      <translation>定数式が必要です: %1 の値は実行するまで決まりません。代わりに変数を使ってください。</translation>
    </message>
    <message>
      <source>Constant expression required: %1 is a variable. ReDim can size an array by a variable.</source>
      <translation>定数式が必要です: %1 は変数です。変数で配列の大きさを決めるには ReDim を使います。</translation>
    </message>
    <message>
      <source>Could a new group start at %1?</source>
      <translation>%1 から新しいグループが始まるでしょうか。</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>カウント</translation>
    </message>
    <message>
      <source>Count finds the right combos, but it does not number them 1, 2, 3 from the bottom left, as ComboSheet does.</source>
      <translation>Count はコンボを正しく見つけています。ただし、番号の付け方が ComboSheet（左下から 1、2、3）とは違います。</translation>
    </message>
    <message>
      <source>Count found no group that is big enough to clear, so the run ends.</source>
      <translation>Count が調べたところ、消える大きさのグループはありません。実行はここで終わりです。</translation>
    </message>
    <message>
      <source>Count found nothing more to clear, so the run ends with a chain of %1.</source>
      <translation>もう消えるぷよがないので、%1 連鎖で終わりです。</translation>
    </message>
    <message>
      <source>Count found nothing more to clear, so the run ends. Combos: %1. Waves: %2.</source>
      <translation>もう消えるものがないので、実行はここで終わりです。全部で %1 コンボ、%2 ウェーブでした。</translation>
    </message>
    <message>
      <source>Count found one combo: %1.</source>
      <translation>Count はコンボを 1 つ見つけました: %1。</translation>
    </message>
    <message>
      <source>Count numbered %1 combos from the floor up: %2.</source>
      <translation>Count は %1 個のコンボに下から番号を付けました: %2。</translation>
    </message>
    <message>
      <source>Count numbered the groups that will be cleared: %1.</source>
      <translation>Count は、消えるグループに番号を付けました: %1。</translation>
    </message>
    <message>
      <source>Count_Delete cleared %1 at once. Chain %2 scores %3 points.</source>
      <translation>Count_Delete は %1 を同時に消しました。%2 連鎖目の得点は %3 点です。</translation>
    </message>
    <message>
      <source>Count_Delete cleared %1 pieces, one combo at a time: %2.</source>
      <translation>Count_Delete は、%1 個のピースを 1 コンボずつ消しました: %2。</translation>
    </message>
    <message>
      <source>Diagonal</source>
      <translation>斜めマスク</translation>
    </message>
    <message>
      <source>Diagonals</source>
      <translation>斜めマッチ 3</translation>
    </message>
    <message>
      <source>Did you mean %1?</source>
      <translation>%1 の書き間違いではありませんか？</translation>
    </message>
    <message>
      <source>Digits with no spaces</source>
      <translation>区切りなしの数字</translation>
    </message>
    <message>
      <source>Digits, with 0 for empty</source>
      <translation>数字（空は 0）</translation>
    </message>
    <message>
      <source>Division by zero</source>
      <translation>0 で除算しました</translation>
    </message>
    <message>
      <source>Drag a piece onto its neighbour. With the keyboard, press Enter, an arrow, and Enter again.</source>
      <translation>ピースを隣のセルへドラッグします。キーボードでは、Enter、矢印キー、Enter の順に押します。</translation>
    </message>
    <message>
      <source>Drag an orb and let go. With the keyboard, press Enter, move with the arrows, and press Enter again.</source>
      <translation>ドロップをドラッグして離します。キーボードでは、Enter でつかみ、矢印キーで動かし、Enter で離します。</translation>
    </message>
    <message>
      <source>Drop_Combo closed the gaps by moving %1 of the pieces down. Each column keeps its order.</source>
      <translation>Drop_Combo は %1 個を下に動かして、空きを詰めました。各列の並び順は変わりません。</translation>
    </message>
    <message>
      <source>Drop_Combo moved nothing, because no gap had anything above it.</source>
      <translation>Drop_Combo は何も動かしませんでした。空きの上に何もないためです。</translation>
    </message>
    <message>
      <source>Duplicate declaration: the name %1 is already in use.</source>
      <translation>宣言が重複しています: 名前 %1 はすでに使われています。</translation>
    </message>
    <message>
      <source>Each `%1` must be indented exactly as far as the `if` that it belongs to.</source>
      <translation>`%1` は、対になる `if` とちょうど同じ深さから書き始めます。</translation>
    </message>
    <message>
      <source>Each group needs a number of its own.</source>
      <translation>グループごとに、別の番号が必要です。</translation>
    </message>
    <message>
      <source>Each of these %1 cells is now a group of its own, so its entry in `Member` is 1.</source>
      <translation>この %1 個のセルは、今はそれぞれが 1 個だけのグループです。`Member` はどれも 1 になります。</translation>
    </message>
    <message>
      <source>Each phase's name and grid</source>
      <translation>各フェーズの名前と表</translation>
    </message>
    <message>
      <source>Every %1 points send one garbage puyo</source>
      <translation>%1 点ごとにおじゃまぷよを 1 個送ります</translation>
    </message>
    <message>
      <source>Every mark is one cell too far %1.</source>
      <translation>どの印も、%1に 1 セルずれています。</translation>
    </message>
    <message>
      <source>Example</source>
      <translation>例</translation>
    </message>
    <message>
      <source>Except on %2, the code never looked at %1.</source>
      <translation>%2のほかでは、コードは %1 を一度も調べていません。</translation>
    </message>
    <message>
      <source>Exit %1 is not allowed here, since this line is not inside a %1.</source>
      <translation>この行は %1 の中にないので、Exit %1 は使えません。</translation>
    </message>
    <message>
      <source>Expected Function or variable: %1 is a Sub, so it cannot hold a value. Choose another name, or declare this one with Dim.</source>
      <translation>Function または変数が必要です: %1 は Sub なので、値を入れられません。別の名前にするか、Dim で宣言してください。</translation>
    </message>
    <message>
      <source>Expected Function or variable: %1 is a Sub, which has no value.</source>
      <translation>Function または変数が必要です: %1 は Sub なので、値を返しません。</translation>
    </message>
    <message>
      <source>Expected Optional: %1 follows an Optional parameter, so it must be Optional too.</source>
      <translation>Optional が必要です: %1 は省略可能な引数の後にあるので、これにも Optional を付けてください。</translation>
    </message>
    <message>
      <source>Expected Sub, Function, or Property: %1 is a variable. Is an = missing?</source>
      <translation>Sub、Function、または Property が必要です: %1 は変数です。= が抜けていませんか？</translation>
    </message>
    <message>
      <source>Expected array: %1 holds one value, so it has no bounds.</source>
      <translation>配列が必要です: %1 は値を 1 つだけ持つ変数なので、添字の範囲はありません。</translation>
    </message>
    <message>
      <source>Expected array: %1 holds one value, so it takes no index.</source>
      <translation>配列が必要です: %1 は値を 1 つだけ持つ変数なので、添字は付けられません。</translation>
    </message>
    <message>
      <source>Expected identifier: %1 is a word of VBA's own. Choose another name.</source>
      <translation>識別子が必要です: %1 は VBA の予約語です。別の名前にしてください。</translation>
    </message>
    <message>
      <source>Expected named parameter: after one argument with :=, all need it.</source>
      <translation>名前付き引数が必要です: := を使った引数の後は、すべて := で書きます。</translation>
    </message>
    <message>
      <source>Floating pieces settle before the first wave: Drop_Combo moved %1 of them.</source>
      <translation>最初のウェーブの前に、浮いているぷよが落ちます。Drop_Combo は %1 個を動かしました。</translation>
    </message>
    <message>
      <source>For Each control variable must be Variant or Object.</source>
      <translation>For Each の制御変数は、Variant かオブジェクト型でなければなりません。</translation>
    </message>
    <message>
      <source>For Each control variable on arrays must be Variant.</source>
      <translation>配列に使う For Each の制御変数は、Variant でなければなりません。</translation>
    </message>
    <message>
      <source>For Each may not be used on array of user-defined type. Count through it with For instead.</source>
      <translation>ユーザー定義型の配列には For Each を使えません。For で添字を数えてください。</translation>
    </message>
    <message>
      <source>For Each may only iterate over a collection object or an array.</source>
      <translation>For Each で繰り返せるのは、コレクションと配列だけです。</translation>
    </message>
    <message>
      <source>For control variable already in use: %1 counts the loop around this one.</source>
      <translation>For で指定された変数は既に使用されています: %1 は外側のループが使っています。</translation>
    </message>
    <message>
      <source>For loop not initialized</source>
      <translation>For ループが初期化されていません</translation>
    </message>
    <message>
      <source>From %2 the parents lead to %3, so that is the number of %1.</source>
      <translation>%2 から親をたどると %3 に着くので、それが %1 の番号です。</translation>
    </message>
    <message>
      <source>Function call on left-hand side of assignment must return Variant or Object: %1 is no variable here.</source>
      <translation>代入式の左辺の関数は、Variant かオブジェクトを返す必要があります: ここでは %1 は変数ではありません。</translation>
    </message>
    <message>
      <source>Give the cells of each group one number. Any numbers will do.</source>
      <translation>グループごとに、セルに同じ番号を付けてください。番号は何でもかまいません。</translation>
    </message>
    <message>
      <source>Go to that line</source>
      <translation>その行へ</translation>
    </message>
    <message>
      <source>Go to that phase</source>
      <translation>そのフェーズへ</translation>
    </message>
    <message>
      <source>Going down and to the left from %1, %2 is %3 and not %4, so that is no match.</source>
      <translation>%1 から左下へ進むと、%2 が%4ではなく%3なので、そろっていません。</translation>
    </message>
    <message>
      <source>Going down and to the right from %1, %2 is %3 and not %4, so that is no match.</source>
      <translation>%1 から右下へ進むと、%2 が%4ではなく%3なので、そろっていません。</translation>
    </message>
    <message>
      <source>Going up from the floor, the next group is number %1. Its first cell is %2.</source>
      <translation>下から順に見ていくと、次は %1 番のグループです。最初のセルは %2 です。</translation>
    </message>
    <message>
      <source>Group</source>
      <translation>グループ</translation>
    </message>
    <message>
      <source>Group %1 is %2, and its size is %3. Each of its cells gets that size in Members.</source>
      <translation>グループ %1 は%2で、連結数は %3 です。この数を「メンバー数」の各セルに書きます。</translation>
    </message>
    <message>
      <source>Group found no coloured puyo in the visible rows.</source>
      <translation>Group は、見える行に色ぷよを見つけられませんでした。</translation>
    </message>
    <message>
      <source>Group numbered the connected puyos of each colour. The number of groups is %1, and the size of the largest is %2.</source>
      <translation>Group は、連結した同じ色のぷよに番号を付けました。グループは %1 個で、最大の連結数は %2 です。</translation>
    </message>
    <message>
      <source>Horizontal</source>
      <translation>横マスク</translation>
    </message>
    <message>
      <source>If your game has no garbage, add garbage=off to the settings line.</source>
      <translation>ゲームにおじゃまがなければ、設定行に garbage=off を加えてください。</translation>
    </message>
    <message>
      <source>In %1 cells it dealt the value %2 (%3) %4 times. A fair draw would give about %5.</source>
      <translation>%1 セルのうち、値 %2（%3）が出たのは %4 回でした。どの色も同じ確率なら、%5 回くらいになります。</translation>
    </message>
    <message>
      <source>In %1 cells it never dealt the value %2 (%3).</source>
      <translation>%1 個のセルを埋めましたが、値 %2（%3）が一度も出ませんでした。</translation>
    </message>
    <message>
      <source>In `%1` the index is %3. But `%2` has %4 items, so its indexes are 0 to %5.</source>
      <translation>`%1` の添字は %3 です。しかし `%2` の要素は %4 個なので、使える添字は 0～%5 です。</translation>
    </message>
    <message>
      <source>In `%1` the index is %3. But `%2` has only one item, whose index is 0.</source>
      <translation>`%1` の添字は %3 です。しかし `%2` の要素は 1 個だけで、使える添字は 0 だけです。</translation>
    </message>
    <message>
      <source>In `%1` the index is %3. But `%2` is empty.</source>
      <translation>`%1` の添字は %3 です。しかし `%2` は空です。</translation>
    </message>
    <message>
      <source>In this game, cells that touch at a corner are in one group too.</source>
      <translation>このゲームでは、角で接しているセルも同じグループになります。</translation>
    </message>
    <message>
      <source>Invalid optional parameter type: %1 cannot be an array or a Type.</source>
      <translation>省略可能な引数の型が正しくありません: %1 には配列やユーザー定義型を使えません。</translation>
    </message>
    <message>
      <source>Invalid procedure call or argument</source>
      <translation>プロシージャの呼び出し、または引数が不正です</translation>
    </message>
    <message>
      <source>Invalid qualifier: what stands before .%1 is no object, so it takes no dot.</source>
      <translation>修飾子が不正です: .%1 の前にあるものはオブジェクトではないので、ドットは付けられません。</translation>
    </message>
    <message>
      <source>Invalid use of Me keyword: only the module of a sheet, a form or a class has a Me.</source>
      <translation>Me キーワードの使用方法が不正です: Me を使えるのは、シート、フォーム、クラスのモジュールだけです。</translation>
    </message>
    <message>
      <source>Invalid use of Null</source>
      <translation>Null の使い方が不正です</translation>
    </message>
    <message>
      <source>It calls `%1`.</source>
      <translation>`%1` を呼び出します。</translation>
    </message>
    <message>
      <source>It did hold %1, until this line wrote over it.</source>
      <translation>一度は %1 が入りましたが、この行が上書きしました。</translation>
    </message>
    <message>
      <source>It failed on a tricky shape: %1.</source>
      <translation>間違えやすい形で失敗しました: %1。</translation>
    </message>
    <message>
      <source>It failed on board %1 of your own.</source>
      <translation>自作の盤面の %1 番目で失敗しました。</translation>
    </message>
    <message>
      <source>It failed on random board %1.</source>
      <translation>ランダムな盤面の %1 番目で失敗しました。</translation>
    </message>
    <message>
      <source>It failed on your board “%1”.</source>
      <translation>あなたの盤面「%1」で失敗しました。</translation>
    </message>
    <message>
      <source>It filled %1 gaps %2 times, and never used more than %3 of the %4 colours at once. Draw a new random colour for each gap.</source>
      <translation>%1 個の空きを %2 回埋めさせたところ、%4 色のうち、一度に使われたのは多くても %3 色でした。空きごとに、新しく乱数で色を選んでください。</translation>
    </message>
    <message>
      <source>It filled the same gaps %1 times, and %2 and %3 got the same colour every time. Draw a new random colour for each gap.</source>
      <translation>同じ空きを %1 回埋めさせたところ、%2 と %3 が毎回同じ色になりました。空きごとに、新しく乱数で色を選んでください。</translation>
    </message>
    <message>
      <source>It filled the same gaps %1 times, and %2 became %3 every time. Draw a new random colour for each gap.</source>
      <translation>同じ空きを %1 回埋めさせたところ、%2 が毎回%3になりました。空きごとに、新しく乱数で色を選んでください。</translation>
    </message>
    <message>
      <source>It filled the same gaps %1 times, and the colour of %3 always followed from that of %2. Draw a new random colour for each gap.</source>
      <translation>同じ空きを %1 回埋めさせたところ、%3 の色がいつも %2 の色で決まっていました。空きごとに、新しく乱数で色を選んでください。</translation>
    </message>
    <message>
      <source>It goes wrong only on a board that starts with empty cells. If your game always fills them first, the option --skyfall on leaves such boards out.</source>
      <translation>間違えるのは、最初から空のセルがある盤面だけです。あなたのゲームが必ず先に空きを埋めるなら、--skyfall on を付けるとそのような盤面を除けます。</translation>
    </message>
    <message>
      <source>It is checked by the “%1” rules, on a board of %2 with %3 colours.</source>
      <translation>「%1」のルールと、%3 色で %2 の盤面を使ってチェックします。</translation>
    </message>
    <message>
      <source>It is in no match.</source>
      <translation>このセルはそろっていません。</translation>
    </message>
    <message>
      <source>It is part of a match.</source>
      <translation>このセルはそろっています。</translation>
    </message>
    <message>
      <source>It is run as a script (%1).</source>
      <translation>スクリプトとして実行します（%1）。</translation>
    </message>
    <message>
      <source>It is still running after %1 steps. Can the loop that repeats this line ever end?</source>
      <translation>%1 ステップたっても終わりません。この行を繰り返すループは、いつか終わるようになっていますか？</translation>
    </message>
    <message>
      <source>It looks as if it was multiplied by 10 more than once.</source>
      <translation>10 倍を 2 回以上してしまったようです。</translation>
    </message>
    <message>
      <source>It printed %1, but the answer is %2.</source>
      <translation>%1 と表示しましたが、答えは %2 です。</translation>
    </message>
    <message>
      <source>It printed %2 for %1, but the answer has %3 there.</source>
      <translation>%1 を %2 と表示しましたが、答えは %3 です。</translation>
    </message>
    <message>
      <source>It printed no answer that can be read.</source>
      <translation>読み取れる答えを表示しませんでした。</translation>
    </message>
    <message>
      <source>It prints “%1”.</source>
      <translation>「%1」と出力します。</translation>
    </message>
    <message>
      <source>It reads %1 cells, from %2 to %3.</source>
      <translation>%2 から %3 までの %1 個のセルを読みます。</translation>
    </message>
    <message>
      <source>It reads %1.</source>
      <translation>%1 を読みます。</translation>
    </message>
    <message>
      <source>It writes %1 cells, from %2 to %3.</source>
      <translation>%2 から %3 まで、%1 個のセルに書き込みます。</translation>
    </message>
    <message>
      <source>Its get_board must give back %1 rows of %2 cells, since the board is %2x%1.</source>
      <translation>盤面は %2x%1 なので、get_board は %2 セルの行を %1 行返す必要があります。</translation>
    </message>
    <message>
      <source>Its put_board was given %2 in %1, but its get_board gave back %3 there.</source>
      <translation>put_board には %1 の値として %2 を渡しましたが、get_board は %3 を返しました。</translation>
    </message>
    <message>
      <source>Label not defined: %1</source>
      <translation>行ラベルが定義されていません: %1</translation>
    </message>
    <message>
      <source>Letters with no spaces</source>
      <translation>区切りなしの文字</translation>
    </message>
    <message>
      <source>Letters, with a dot for empty</source>
      <translation>文字（空はドット）</translation>
    </message>
    <message>
      <source>Line %1 has the character “%2”, which the code page CP%3 cannot hold.</source>
      <translation>%1 行目の文字「%2」は、コードページ CP%3 では保存できません。</translation>
    </message>
    <message>
      <source>Look at %1, which is %2.</source>
      <translation>%1 を見ます。%2です。</translation>
    </message>
    <message>
      <source>Look for a full-width space or sign, or a curly quote.</source>
      <translation>全角のスペースや記号、全角の引用符が入っていないか確かめてください。</translation>
    </message>
    <message>
      <source>Look up %1 in both masks: %2 and %3.</source>
      <translation>%1 を両方のマスクで調べます。%2 と %3 です。</translation>
    </message>
    <message>
      <source>Look up %1 in the three masks: %2, %3 and %4.</source>
      <translation>%1 を 3 つのマスクで調べます。%2、%3、%4 です。</translation>
    </message>
    <message>
      <source>Many combos</source>
      <translation>多コンボ</translation>
    </message>
    <message>
      <source>Mark every cell that is in a 2x2 square of one colour.</source>
      <translation>同じ色の 2×2 の正方形に入っているセルすべてに印を付けてください。</translation>
    </message>
    <message>
      <source>Mark every cell that is in a column of three or more.</source>
      <translation>縦に 3 個以上並んでいるセルすべてに印を付けてください。</translation>
    </message>
    <message>
      <source>Mark every cell that is in a diagonal of three or more, whichever way it leans.</source>
      <translation>斜めに 3 個以上並んでいるセルすべてに印を付けてください。右下がりも左下がりも数えます。</translation>
    </message>
    <message>
      <source>Mark every cell that is in a row of three or more.</source>
      <translation>横に 3 個以上並んでいるセルすべてに印を付けてください。</translation>
    </message>
    <message>
      <source>Mark every cell that will be emptied.</source>
      <translation>空になるセルすべてに印を付けてください。</translation>
    </message>
    <message>
      <source>Mark every cell that will be matched in Merged.</source>
      <translation>合成マスクでそろうセルすべてに印を付けてください。</translation>
    </message>
    <message>
      <source>Match 3</source>
      <translation>マッチ 3</translation>
    </message>
    <message>
      <source>Member[each number] = 1</source>
      <translation>Member[各番号] = 1</translation>
    </message>
    <message>
      <source>Members</source>
      <translation>メンバー数</translation>
    </message>
    <message>
      <source>Merged</source>
      <translation>合成マスク</translation>
    </message>
    <message>
      <source>Merged = value × 10</source>
      <translation>合成マスク = 値 × 10</translation>
    </message>
    <message>
      <source>Method 'Range' failed: %1 is not an address such as "D9:I13", or a name that the code has given with Names.Add.</source>
      <translation>Range メソッドが失敗しました: %1 は "D9:I13" のようなアドレスでも、コードが Names.Add で付けた名前でもありません。</translation>
    </message>
    <message>
      <source>Method or data member not found: %1 has no %2.</source>
      <translation>メソッドまたはデータメンバーが見つかりません: %1 に %2 はありません。</translation>
    </message>
    <message>
      <source>Move orb</source>
      <translation>ドロップ移動</translation>
    </message>
    <message>
      <source>Multipliers: %1</source>
      <translation>倍率: %1</translation>
    </message>
    <message>
      <source>Named argument not found: %1 has no parameter %2 left to fill.</source>
      <translation>名前付き引数が見つかりません: %1 には %2 という引数がないか、すでに値が渡されています。</translation>
    </message>
    <message>
      <source>No cell beneath %1 is empty, so it stays.</source>
      <translation>%1 の下に空のセルはないので、動きません。</translation>
    </message>
    <message>
      <source>No combos yet</source>
      <translation>まだコンボはありません</translation>
    </message>
    <message>
      <source>No line changed it.</source>
      <translation>このセルを変えた行はありません。</translation>
    </message>
    <message>
      <source>No line of this function has given `%1` a value yet.</source>
      <translation>この関数では、まだ `%1` に値を入れていません。</translation>
    </message>
    <message>
      <source>No swap left</source>
      <translation>そろう手がない</translation>
    </message>
    <message>
      <source>No swap on this board would make a match, so it is dealt again.</source>
      <translation>この盤面にはそろう入れ替えがないので、生成し直します。</translation>
    </message>
    <message>
      <source>Nothing matches in wave %1, but the game went on.</source>
      <translation>ウェーブ %1 では何もそろいませんが、ゲームは盤面を変え続けました。</translation>
    </message>
    <message>
      <source>Number the combos 1, 2, 3... Go along the bottom row from the left, then along the row above, and so on. Cells that touch at a corner join too.</source>
      <translation>コンボに 1、2、3… と番号を付けてください。いちばん下の行を左から右へ、次にその上の行、という順です。角で接していても同じコンボです。</translation>
    </message>
    <message>
      <source>Number the groups that will be cleared 1, 2, 3... Go along the bottom row from the left, then along the row above, and so on.</source>
      <translation>消えるグループに 1、2、3… と番号を付けてください。いちばん下の行を左から右へ、次にその上の行、という順です。</translation>
    </message>
    <message>
      <source>Object required</source>
      <translation>オブジェクトが必要です</translation>
    </message>
    <message>
      <source>Object required: Set is only for objects, such as a Range. Leave it out here.</source>
      <translation>オブジェクトが必要です: Set は Range などのオブジェクトにだけ使います。ここでは外してください。</translation>
    </message>
    <message>
      <source>Object variable not set: give it an object with Set first.</source>
      <translation>オブジェクト変数が設定されていません: 先に Set でオブジェクトを代入してください。</translation>
    </message>
    <message>
      <source>On %1, `==` only compares, and stores nothing. Write a single `=` to store a value.</source>
      <translation>%1の `==` は比べるだけで、何も代入しません。代入するときは `=` を 1 つだけ書きます。</translation>
    </message>
    <message>
      <source>On %1, a value is worked out, but nothing keeps it. Store it with `=`, or give it back with `return`.</source>
      <translation>%1で計算した値は、どこにも残りません。`=` で代入するか、`return` で返してください。</translation>
    </message>
    <message>
      <source>On %1, the name `%2` is given a new list, which ComboSheet does not see. End the function with `return %2`.</source>
      <translation>%1で `%2` に新しいリストを入れていますが、そのリストは ComboSheet には見えません。関数の最後に `return %2` と書いてください。</translation>
    </message>
    <message>
      <source>On %2, the function `%1` works out a value but does not return it, and so gives `None`. Begin that line with `return`.</source>
      <translation>関数 `%1` は %2で値を計算していますが、それを返していないので、結果は `None` になります。その行の先頭に `return` を書いてください。</translation>
    </message>
    <message>
      <source>On %2, there are two comparisons in a row, as in `a = b = c`. VBA then compares the True or False of the first with `c`. Write `a = b And b = c` instead.</source>
      <translation>%2では、`a = b = c` のように比較が 2 つ続いています。VBA は、最初の比較の結果（True か False）を `c` と比べてしまいます。`a = b And b = c` と書いてください。</translation>
    </message>
    <message>
      <source>On %3, the code wrote %1 to %2, which is outside the layers.</source>
      <translation>コードは %3で、%1 をレイヤーの外にある %2 に書き込みました。</translation>
    </message>
    <message>
      <source>On an easier board, the game goes on from %1 to %2. Here it never did, so look at that line and at the loops around it.</source>
      <translation>もっと簡単な盤面では、ゲームは %1から %2へ進みます。この盤面では一度も進まなかったので、その行と、それを囲むループを見てください。</translation>
    </message>
    <message>
      <source>On the board, that cell is %1.</source>
      <translation>盤面では %1 に当たります。</translation>
    </message>
    <message>
      <source>Only comments may appear after End Sub or End Function. Move this line above the first procedure.</source>
      <translation>End Sub や End Function の後には、コメントしか書けません。この行は、最初のプロシージャより上に移してください。</translation>
    </message>
    <message>
      <source>Only one swap</source>
      <translation>そろう手が 1 つだけ</translation>
    </message>
    <message>
      <source>Only user-defined types defined in public object modules can be coerced to a Variant: a %1 can be kept only in a variable or an array of that Type.</source>
      <translation>Variant に変換できるのは、パブリックオブジェクトモジュールで定義されたユーザー定義型だけです: %1 の値は、その型の変数か配列にしか入れられません。</translation>
    </message>
    <message>
      <source>Out of memory: the code may keep up to 64 MB of data.</source>
      <translation>メモリが不足しています: コードが持てるデータは 64 MB までです。</translation>
    </message>
    <message>
      <source>Out of stack space: calls go too deep. Does a procedure call itself without end?</source>
      <translation>スタック領域が不足しています: 呼び出しが深すぎます。プロシージャが自分自身を呼び続けていませんか？</translation>
    </message>
    <message>
      <source>Overflow: %1 does not fit the type %2, which holds %3 to %4.</source>
      <translation>オーバーフローしました: %1 は %2 型の範囲（%3～%4）に入りません。</translation>
    </message>
    <message>
      <source>Overflow: 0 was divided by 0.</source>
      <translation>オーバーフローしました: 0 を 0 で割っています。</translation>
    </message>
    <message>
      <source>Overflow: the number is too large for its type.</source>
      <translation>オーバーフローしました: 数がその型には大きすぎます。</translation>
    </message>
    <message>
      <source>ParamArray must be the last parameter, and an array of Variant.</source>
      <translation>ParamArray は最後の引数で、Variant の配列でなければなりません。</translation>
    </message>
    <message>
      <source>Pass %1 changed %2 of the numbers, so another pass follows.</source>
      <translation>%1 回目の走査で番号が %2 個変わったので、もう一度走査します。</translation>
    </message>
    <message>
      <source>Pass %1 changed %2 of the numbers. It was the last pass, even if a group still has two numbers.</source>
      <translation>%1 回目の走査で番号が %2 個変わりました。番号がそろっていないグループがあっても、これで終わりです。</translation>
    </message>
    <message>
      <source>Pass %1 changed nothing, so every group has one number.</source>
      <translation>%1 回目の走査で何も変わらなかったので、どのグループも番号がそろいました。</translation>
    </message>
    <message>
      <source>Pass %1 goes backwards from the bottom right. Each cell looks left, and then up.</source>
      <translation>%1 回目の走査は下りです。右下から進み、各セルを左、上の順に比べます。</translation>
    </message>
    <message>
      <source>Pass %1 goes forwards from the top left. Each cell looks right, and then down.</source>
      <translation>%1 回目の走査は登りです。左上から進み、各セルを右、下の順に比べます。</translation>
    </message>
    <message>
      <source>Pass %1 of %3 changed %2 of the numbers.</source>
      <translation>%3 回のうち %1 回目の走査で、番号が %2 個変わりました。</translation>
    </message>
    <message>
      <source>Pass 1 goes up from the floor, each row from left to right.</source>
      <translation>1 回目の走査は、下の行から上へ、各行を左から右に進みます。</translation>
    </message>
    <message>
      <source>Pass 2 goes up again, but from right to left, to join what pass 1 split.</source>
      <translation>2 回目も下から上へ、今度は右から左に進み、1 回目に分かれたものをつなぎ直します。</translation>
    </message>
    <message>
      <source>Puyo Puyo</source>
      <translation>ぷよぷよ</translation>
    </message>
    <message>
      <source>Puzzle &amp; Dragons</source>
      <translation>パズル＆ドラゴンズ</translation>
    </message>
    <message>
      <source>Python cannot read this line.</source>
      <translation>Python はこの行を読み取れません。</translation>
    </message>
    <message>
      <source>Python has no `%1`. Write `%2` instead.</source>
      <translation>Python に `%1` はありません。代わりに `%2` と書きます。</translation>
    </message>
    <message>
      <source>Read %1: it is %2.</source>
      <translation>%1 を読みます。%2です。</translation>
    </message>
    <message>
      <source>Resume without error</source>
      <translation>エラーが起きていないのに Resume があります</translation>
    </message>
    <message>
      <source>Row %1 has %2 cells, but the first has %3.</source>
      <translation>上から %1 段目のセルは %2 個ですが、1 段目は %3 個です。</translation>
    </message>
    <message>
      <source>Scan %1 begins with `flag` at 0.</source>
      <translation>`flag` を 0 にして、%1 回目の走査を始めます。</translation>
    </message>
    <message>
      <source>Scan %1 redrew nothing, so nothing on the board matches.</source>
      <translation>%1 回目の走査では何も引き直さなかったので、盤面にそろった所はありません。</translation>
    </message>
    <message>
      <source>Scan %1 set `flag` to 1, so the board must be scanned again.</source>
      <translation>%1 回目の走査で `flag` が 1 になったので、もう一度走査します。</translation>
    </message>
    <message>
      <source>Score %1</source>
      <translation>%1 点</translation>
    </message>
    <message>
      <source>Score: %1</source>
      <translation>得点: %1</translation>
    </message>
    <message>
      <source>Score: %1  Garbage sent: %2</source>
      <translation>得点: %1  送ったおじゃま: %2</translation>
    </message>
    <message>
      <source>Several groups at once</source>
      <translation>同時消し</translation>
    </message>
    <message>
      <source>Should the robot set out from %1?</source>
      <translation>ロボットは %1 から出発できるでしょうか。</translation>
    </message>
    <message>
      <source>Show the line that wrote it</source>
      <translation>書き込んだ行を見る</translation>
    </message>
    <message>
      <source>Squares</source>
      <translation>正方形</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>Sub or Function not defined: %1. Check its spelling, or if it is an array, its Dim.</source>
      <translation>Sub または Function が定義されていません: %1。つづりを確かめてください。配列なら、Dim があるか確かめてください。</translation>
    </message>
    <message>
      <source>Subscript out of range</source>
      <translation>インデックスが有効範囲にありません</translation>
    </message>
    <message>
      <source>Subscript out of range: %1 is not from %2 to %3.</source>
      <translation>インデックスが有効範囲にありません: %1 は %2 から %3 の範囲外です。</translation>
    </message>
    <message>
      <source>Swap</source>
      <translation>入れ替え</translation>
    </message>
    <message>
      <source>Syntax error: VBA has no `==`. A single `=` both compares and stores.</source>
      <translation>構文エラー: VBA に `==` はありません。比較にも代入にも `=` を 1 つだけ使います。</translation>
    </message>
    <message>
      <source>Syntax error: a constant cannot be an array.</source>
      <translation>構文エラー: 定数は配列にできません。</translation>
    </message>
    <message>
      <source>Syntax error: leave out the empty brackets, or begin the line with Call.</source>
      <translation>構文エラー: 空のかっこを外すか、行の先頭に Call を付けてください。</translation>
    </message>
    <message>
      <source>Syntax error: the line ends too soon.</source>
      <translation>構文エラー: 行が途中で終わっています。</translation>
    </message>
    <message>
      <source>Syntax error: “%1” does not belong here.</source>
      <translation>構文エラー: ここに「%1」は書けません。</translation>
    </message>
    <message>
      <source>Syntax error: “%1” is missing.</source>
      <translation>構文エラー: 「%1」がありません。</translation>
    </message>
    <message>
      <source>Tabs and spaces are mixed. Indent with spaces only.</source>
      <translation>タブとスペースが混ざっています。字下げにはスペースだけを使ってください。</translation>
    </message>
    <message>
      <source>Take the value from the board, not from the mask.</source>
      <translation>値はマスクからではなく、盤面から取ってください。</translation>
    </message>
    <message>
      <source>That part of “%1” was not recorded: it is too large.</source>
      <translation>「%1」は大きすぎるため、その部分は記録されていません。</translation>
    </message>
    <message>
      <source>The %1 rules allow no %2 deal, with any number of colours: the board is too small or narrow for a swap to make a match. Use a larger size.</source>
      <translation>%1 のルールでは、色がいくつあっても %2 の盤面は生成できません。小さすぎるか細すぎて、入れ替えてもそろわないからです。盤面を大きくしてください。</translation>
    </message>
    <message>
      <source>The %1 rules have no deal method %2.</source>
      <translation>%1 のルールに生成方法 %2 はありません。</translation>
    </message>
    <message>
      <source>The %1 rules have no move.</source>
      <translation>%1 のルールには、ピースを動かす操作がありません。</translation>
    </message>
    <message>
      <source>The %1 rules have no “%2” to expect.</source>
      <translation>%1 のルールには「%2」がありません。</translation>
    </message>
    <message>
      <source>The %2 piece in %1 falls by %3, and lands in %4.</source>
      <translation>%1 の%2は %3 段落ちて、%4 に着きます。</translation>
    </message>
    <message>
      <source>The `%1` method cut %2 off from the rest of its group.</source>
      <translation>`%1` の方法では、%2 が同じグループのほかのセルから切り離されてしまいました。</translation>
    </message>
    <message>
      <source>The `%1` method left a combo on the board, at %2.</source>
      <translation>`%1` の方法では、盤面の %2 にコンボが残ってしまいました。</translation>
    </message>
    <message>
      <source>The `def` of `%1` is indented, so it is inside this function. Move it, and its lines, out to the left edge.</source>
      <translation>`%1` の `def` が字下げされていて、この関数の中に入っています。中身の行ごと、左端まで戻してください。</translation>
    </message>
    <message>
      <source>The adapter cannot put a %1 board with %2 colours into the game and read it back.</source>
      <translation>アダプターが、%2 色で %1 の盤面を出し入れできません。</translation>
    </message>
    <message>
      <source>The board can be played. The number of swaps that would make a match is %1.</source>
      <translation>この盤面は遊べます。入れ替えてそろう手は %1 通りあります。</translation>
    </message>
    <message>
      <source>The board is %1, but the size is set to %2.</source>
      <translation>盤面は %1 ですが、サイズは %2 に設定されています。</translation>
    </message>
    <message>
      <source>The board is empty at the end</source>
      <translation>最後に盤面が空になります</translation>
    </message>
    <message>
      <source>The board is empty. Color_First is about to deal it.</source>
      <translation>盤面は空です。これから Color_First が生成します。</translation>
    </message>
    <message>
      <source>The board is full. One scan will look for combos.</source>
      <translation>盤面が埋まりました。1 回の走査でコンボを探します。</translation>
    </message>
    <message>
      <source>The board was closest to correct after %4. Then %1 held %2, but it should hold %3.</source>
      <translation>正しい盤面にいちばん近づいたのは %4のあとです。そのとき %1 は %2 でしたが、正しくは %3 です。</translation>
    </message>
    <message>
      <source>The board was correct after every wave, so look at how the game works out its answer.</source>
      <translation>途中の盤面はすべて正しく現れたので、答えの求め方を見てください。</translation>
    </message>
    <message>
      <source>The board was never seen with all the matches of wave %1 gone.</source>
      <translation>ウェーブ %1 でそろったものがすべて消えた盤面は、一度も現れませんでした。</translation>
    </message>
    <message>
      <source>The board's values are copied to the Diagonal mask, from %1 on. Nothing is marked yet.</source>
      <translation>盤面の値を、%1 から始まる斜めマスクにコピーします。まだ印はありません。</translation>
    </message>
    <message>
      <source>The board's values are copied to the Horizontal mask, from %1 on. Nothing is marked yet.</source>
      <translation>盤面の値を、%1 から始まる横マスクにコピーします。まだ印はありません。</translation>
    </message>
    <message>
      <source>The board's values are copied to the Squares mask, from %1 on. Nothing is marked yet.</source>
      <translation>盤面の値を、%1 から始まる正方形マスクにコピーします。まだ印はありません。</translation>
    </message>
    <message>
      <source>The board's values are copied to the Vertical mask, from %1 on. Nothing is marked yet.</source>
      <translation>盤面の値を、%1 から始まる縦マスクにコピーします。まだ印はありません。</translation>
    </message>
    <message>
      <source>The breakpoint's cell is not on this sheet.</source>
      <translation>ブレークポイントのセルがこのシートにありません。</translation>
    </message>
    <message>
      <source>The code also reads the sheet %1, which is not the board's: the board is on the active sheet.</source>
      <translation>コードはシート「%1」も読んでいますが、そこに盤面はありません。盤面はアクティブなシートにあります。</translation>
    </message>
    <message>
      <source>The code has read and written more than can be recorded. Can the loop that repeats this line ever end?</source>
      <translation>読み書きが多すぎて記録できません。この行を繰り返すループは、いつか終わるようになっていますか？</translation>
    </message>
    <message>
      <source>The code looked at %1 on %2, where the test was %3.</source>
      <translation>コードは %1 を %2で調べましたが、そこの条件は%3でした。</translation>
    </message>
    <message>
      <source>The code looked at %1 on %2.</source>
      <translation>コードは %1 を %2で調べています。</translation>
    </message>
    <message>
      <source>The code marked %1 on %2, but never %3 next to it.</source>
      <translation>%1 には %2で印を付けましたが、隣の %3 には付けていません。</translation>
    </message>
    <message>
      <source>The code never looked at %1.</source>
      <translation>コードは %1 を一度も調べていません。</translation>
    </message>
    <message>
      <source>The code never looked at any cell. The last line that it ran was %1.</source>
      <translation>コードはセルを 1 つも調べていません。最後に実行したのは %1です。</translation>
    </message>
    <message>
      <source>The code printed more than 1 MB, so the rest is cut off.</source>
      <translation>出力が 1 MB を超えたので、残りは省きました。</translation>
    </message>
    <message>
      <source>The code stops at this line.</source>
      <translation>コードはこの行で止まります。</translation>
    </message>
    <message>
      <source>The code used `%1` on %2, and a negative index counts from the other end.</source>
      <translation>%2で `%1` を使っています。負の添字は、反対側の端から数えます。</translation>
    </message>
    <message>
      <source>The code uses the result of %1 on %2, but %1 never sets one. It needs a line that begins with %1 =.</source>
      <translation>%2で %1 の戻り値を使っていますが、%1 は戻り値を設定していません。「%1 =」で始まる行が必要です。</translation>
    </message>
    <message>
      <source>The code uses the result of `%1` on %2, but `%1` returns nothing. It needs a line with `return` and a value.</source>
      <translation>%2で `%1` の戻り値を使っていますが、`%1` は何も返しません。`return` で値を返してください。</translation>
    </message>
    <message>
      <source>The code went through too much data. Does a loop never end?</source>
      <translation>コードが扱ったデータが多すぎます。ループが終わらなくなっていませんか？</translation>
    </message>
    <message>
      <source>The code would be correct under other rules: %1. If you meant those, put them in the settings line. Under the current rules it is wrong.</source>
      <translation>別のルール（%1）なら正しく動いています。そのつもりなら、設定行をそう書き換えてください。今のルールでは間違いです。</translation>
    </message>
    <message>
      <source>The code wrote to %1 on %2, but never to %3 next to it.</source>
      <translation>%1 には %2で書き込みましたが、隣の %3 には書き込んでいません。</translation>
    </message>
    <message>
      <source>The column ends with %1 %2 cells on the stack, so they are marked too.</source>
      <translation>列の終わりでスタックに%2が %1 個あるので、これにも印を付けます。</translation>
    </message>
    <message>
      <source>The column ends with fewer than three pieces on the stack.</source>
      <translation>列の終わりです。スタックには 3 個もたまっていません。</translation>
    </message>
    <message>
      <source>The column from %1 is %2 long: that is a match.</source>
      <translation>%1 からの縦の並びは長さ %2 で、そろっています。</translation>
    </message>
    <message>
      <source>The column from %1 is only %2 long, so nothing is marked.</source>
      <translation>%1 からの縦の並びは長さ %2 しかないので、印は付けません。</translation>
    </message>
    <message>
      <source>The column that begins at %1 starts with an empty stack.</source>
      <translation>%1 から始まる列を、空のスタックで始めます。</translation>
    </message>
    <message>
      <source>The deal method %1 needs at least %2 colours, not %3.</source>
      <translation>生成方法 %1 には %2 色以上が必要ですが、%3 色です。</translation>
    </message>
    <message>
      <source>The dealt board already holds a combo, at %1.</source>
      <translation>生成した盤面の %1 に、すでにコンボがあります。</translation>
    </message>
    <message>
      <source>The dealt board cannot be played: no swap on it makes a match. Deal again when that happens.</source>
      <translation>生成された盤面は、どこを入れ替えてもそろわないので遊べません。そのときは生成し直してください。</translation>
    </message>
    <message>
      <source>The empty cells could not be filled with %1 colours without making a combo.</source>
      <translation>%1 色では、コンボを作らずに空のセルを埋める方法が見つかりませんでした。</translation>
    </message>
    <message>
      <source>The fast engine uses %1.</source>
      <translation>高速エンジンは %1 を使います。</translation>
    </message>
    <message>
      <source>The final board</source>
      <translation>最終盤面</translation>
    </message>
    <message>
      <source>The first wave's %1 layer</source>
      <translation>最初のウェーブの「%1」</translation>
    </message>
    <message>
      <source>The function `%1`, which is called on %2, can end without returning a value. It then gives `None`.</source>
      <translation>%2で呼んでいる関数 `%1` は、値を返さずに終わることがあります。そのときの結果は `None` です。</translation>
    </message>
    <message>
      <source>The function has no parameter called `%1`, and returns nothing. Add that parameter, or return the grid.</source>
      <translation>この関数には `%1` という引数がなく、何も返していません。その引数を加えるか、表を返してください。</translation>
    </message>
    <message>
      <source>The game changed %1 on %2, but it never changed %3.</source>
      <translation>ゲームは %2で %1 を変えましたが、%3 は一度も変えませんでした。</translation>
    </message>
    <message>
      <source>The game first changed it on %1.</source>
      <translation>ゲームが最初にこのセルを変えたのは %1です。</translation>
    </message>
    <message>
      <source>The game starts to handle a gap on %1.</source>
      <translation>ゲームが空きの処理を始めるのは %1です。</translation>
    </message>
    <message>
      <source>The game starts to handle a match on %1.</source>
      <translation>ゲームが、そろった所の処理を始めるのは %1です。</translation>
    </message>
    <message>
      <source>The group number of %1 did not spread %2.</source>
      <translation>%1 のグループ番号が、%2に広がっていません。</translation>
    </message>
    <message>
      <source>The group of %1 has fewer than %2 cells, so it stays.</source>
      <translation>%1 のグループは %2 個に満たないので、消えません。</translation>
    </message>
    <message>
      <source>The group of %1 needs a number, but %2 in %3 is empty.</source>
      <translation>%1 のグループには番号が必要ですが、「%3」の %2 は空のままです。</translation>
    </message>
    <message>
      <source>The held orb moves to %1, and the %3 one that was there goes back to %2.</source>
      <translation>持ったドロップは %1 に進み、そこにあった%3ドロップは %2 に移ります。</translation>
    </message>
    <message>
      <source>The held orb went from %1 to %2, swapping with each orb on its way.</source>
      <translation>持ったドロップは、途中のドロップと入れ替わりながら %1 から %2 へ動きました。</translation>
    </message>
    <message>
      <source>The last line that the game ran was %1.</source>
      <translation>ゲームが最後に実行したのは %1です。</translation>
    </message>
    <message>
      <source>The last test of this cell was on %1, and it was %2.</source>
      <translation>このセルを最後に調べたのは %1の条件で、結果は%2でした。</translation>
    </message>
    <message>
      <source>The length of the queue is %1, so group %2 may still grow.</source>
      <translation>キューに %1 個あるので、グループ %2 はまだ広がるかもしれません。</translation>
    </message>
    <message>
      <source>The lines after a colon must be indented. If there is nothing to do there, write `pass`.</source>
      <translation>コロンの次の行は字下げします。何もしないときは `pass` と書きます。</translation>
    </message>
    <message>
      <source>The lines of one block must all start with the same number of spaces.</source>
      <translation>同じブロックの行は、字下げの幅をそろえてください。</translation>
    </message>
    <message>
      <source>The loop around %2 got only as far as %1.</source>
      <translation>%2を囲むループは、%1 までしか届いていません。</translation>
    </message>
    <message>
      <source>The loop around %2 looked only at row %1.</source>
      <translation>%2を囲むループは、シートの %1 行目しか調べていません。</translation>
    </message>
    <message>
      <source>The loop on %2 never runs, because it starts above its end. To count down, add `Step -1`.</source>
      <translation>%2のループは、始まりの値が終わりより大きいので一度も実行されません。逆向きに数えるには `Step -1` を付けます。</translation>
    </message>
    <message>
      <source>The mistake is in the adapter, and not in the game.</source>
      <translation>間違いはゲームではなく、アダプターにあります。</translation>
    </message>
    <message>
      <source>The move goes from %1 to %2, which do not touch.</source>
      <translation>%1 から %2 へ移動していますが、この 2 つは隣り合っていません。</translation>
    </message>
    <message>
      <source>The multiplier of each chain is kept between 1 and 999</source>
      <translation>各連鎖の倍率は 1～999 の範囲に収めます</translation>
    </message>
    <message>
      <source>The name %1 is used on %2 and nowhere else, so VBA takes it for a new variable. Is it misspelt?</source>
      <translation>%1 という名前は %2にしか出てこないので、VBA は新しい変数として扱います。つづりを間違えていませんか？</translation>
    </message>
    <message>
      <source>The nearest cell that it did look at was %1, on %2.</source>
      <translation>調べた中でいちばん近いのは、%2の %1 です。</translation>
    </message>
    <message>
      <source>The number of boards must be from 1 to %1.</source>
      <translation>盤面の数は 1 から %1 までにしてください。</translation>
    </message>
    <message>
      <source>The number of combos</source>
      <translation>コンボ数</translation>
    </message>
    <message>
      <source>The number of empty cells beneath %1 is %2.</source>
      <translation>%1 の下にある空のセルは %2 個です。</translation>
    </message>
    <message>
      <source>The number of hidden rows at the top is %1.</source>
      <translation>上の %1 行は隠れた行です。</translation>
    </message>
    <message>
      <source>The number of waves</source>
      <translation>ウェーブ数</translation>
    </message>
    <message>
      <source>The phase is done.</source>
      <translation>このフェーズは完了です。</translation>
    </message>
    <message>
      <source>The pieces go back: %1 is %3 again, and %2 is %4.</source>
      <translation>ピースを元に戻します。%1 は%3、%2 は%4に戻りました。</translation>
    </message>
    <message>
      <source>The player picks up the %2 orb at %1.</source>
      <translation>プレイヤーが %1 の%2ドロップを持ちます。</translation>
    </message>
    <message>
      <source>The player swapped %1 and %2, and that made a match.</source>
      <translation>プレイヤーが %1 と %2 を入れ替えて、ピースがそろいました。</translation>
    </message>
    <message>
      <source>The queue is empty, so group %2 is complete. Its size is %3.</source>
      <translation>キューが空なので、グループ %2 は %3 個で確定です。</translation>
    </message>
    <message>
      <source>The refill is off, so Color_Reset leaves the empty cells empty.</source>
      <translation>補充はしない設定なので、Color_Reset は空のセルをそのままにします。</translation>
    </message>
    <message>
      <source>The refill is off, so the empty cells stay empty.</source>
      <translation>補充はしない設定なので、空のセルはそのままです。</translation>
    </message>
    <message>
      <source>The refill queue has %1 colours, but it can hold at most %2.</source>
      <translation>補充する色が %1 個指定されています。上限は %2 個です。</translation>
    </message>
    <message>
      <source>The refill queue is used up, so %1 and the other gaps stay empty.</source>
      <translation>指定した色を使い切ったので、%1 以降は空のままです。</translation>
    </message>
    <message>
      <source>The refill queue may hold only %1.</source>
      <translation>補充する色に指定できるのは %1 だけです。</translation>
    </message>
    <message>
      <source>The result is too large.</source>
      <translation>結果が大きすぎます。</translation>
    </message>
    <message>
      <source>The robot is home at %1 with nowhere left to go. The size of group %2 is %3.</source>
      <translation>ロボットは出発点の %1 に戻り、もう進む先がありません。グループ %2 の大きさは %3 です。</translation>
    </message>
    <message>
      <source>The robot makes %1 its home, and numbers it %2.</source>
      <translation>ロボットは %1 を出発点とし、番号 %2 を付けます。</translation>
    </message>
    <message>
      <source>The robot walks to %1 and numbers it %2. That makes %3 members.</source>
      <translation>ロボットは %1 に進んで番号 %2 を付けます。これでメンバーは %3 個です。</translation>
    </message>
    <message>
      <source>The row ends with %1 %2 cells on the stack, so they are marked too.</source>
      <translation>行の終わりでスタックに%2が %1 個あるので、これにも印を付けます。</translation>
    </message>
    <message>
      <source>The row ends with fewer than three pieces on the stack.</source>
      <translation>行の終わりです。スタックには 3 個もたまっていません。</translation>
    </message>
    <message>
      <source>The row from %1 is %2 long: that is a match.</source>
      <translation>%1 からの横の並びは長さ %2 で、そろっています。</translation>
    </message>
    <message>
      <source>The row from %1 is only %2 long, so nothing is marked.</source>
      <translation>%1 からの横の並びは長さ %2 しかないので、印は付けません。</translation>
    </message>
    <message>
      <source>The row that begins at %1 starts with an empty stack.</source>
      <translation>%1 から始まる行を、空のスタックで始めます。</translation>
    </message>
    <message>
      <source>The run cannot go on: %1 holds %2, which is no colour of this game.</source>
      <translation>実行を続けられません。%1 は %2 で、このゲームの色ではありません。</translation>
    </message>
    <message>
      <source>The run cannot go on: %1 puts the empty cell %2 in a combo.</source>
      <translation>実行を続けられません。%1 が空のセル %2 をコンボに入れています。</translation>
    </message>
    <message>
      <source>The run has taken 5,000,000 steps, which is the limit.</source>
      <translation>実行が上限の 5,000,000 ステップに達しました。</translation>
    </message>
    <message>
      <source>The run stops here, after %1 waves, because a random refill could go on for ever.</source>
      <translation>ランダムな補充ではいつまでも続くことがあるため、%1 回消えたところで実行を止めます。</translation>
    </message>
    <message>
      <source>The score</source>
      <translation>得点</translation>
    </message>
    <message>
      <source>The search for chain %1 begins, with blank layers.</source>
      <translation>レイヤーを白紙に戻して、%1 連鎖目で消えるぷよを探します。</translation>
    </message>
    <message>
      <source>The sheet has no such cell. Rows and columns start at 1.</source>
      <translation>シートにそのセルはありません。行と列は 1 から始まります。</translation>
    </message>
    <message>
      <source>The size of the %2 group at %1 is only %3, so it stays.</source>
      <translation>%1 の%2は連結数が %3 しかないので、そのままです。</translation>
    </message>
    <message>
      <source>The size of this %1 group is %2. It needs %3 to be cleared, so it stays.</source>
      <translation>%1のグループは %2 個です。消えるには %3 個必要なので、残ります。</translation>
    </message>
    <message>
      <source>The size of this %1 group is %2. It needs only %3, so it will be cleared.</source>
      <translation>この%1のグループは %2 個です。%3 個以上なので、消えます。</translation>
    </message>
    <message>
      <source>The stack held %1 %2 cells, so they are marked as they come off.</source>
      <translation>スタックに%2が %1 個あったので、取り出しながら印を付けます。</translation>
    </message>
    <message>
      <source>The stack held fewer than three pieces, so it is emptied and nothing is marked.</source>
      <translation>スタックには 3 個もたまっていないので、印を付けずに空にします。</translation>
    </message>
    <message>
      <source>The table is complete. Now each cell can look up its group.</source>
      <translation>表が完成しました。これで各セルのグループを調べられます。</translation>
    </message>
    <message>
      <source>The time ran out before every function had been tried.</source>
      <translation>すべての関数を試す前に、時間切れになりました。</translation>
    </message>
    <message>
      <source>Their %1 is correct here, but not every time that it runs.</source>
      <translation>生徒の %1 は、ここでは正しく動いていますが、別の回で間違えます。</translation>
    </message>
    <message>
      <source>Their %1 is correct on this board.</source>
      <translation>生徒の %1 は、この盤面では正しく動いています。</translation>
    </message>
    <message>
      <source>Their roots are %1 and %2, so `parent[%2]` becomes %1. No cell has to change.</source>
      <translation>根は %1 と %2 なので、`parent[%2]` を %1 にします。セルを書き換える必要はありません。</translation>
    </message>
    <message>
      <source>Then the test on %1 was %2.</source>
      <translation>その後、%1の条件が%2になりました。</translation>
    </message>
    <message>
      <source>These %2 %1 cells are combo %3.</source>
      <translation>この%1のセル %2 個がコンボ %3 です。</translation>
    </message>
    <message>
      <source>These %2 %1 puyos get the number %3 in Count.</source>
      <translation>この%1ぷよ %2 個に、「カウント」で番号 %3 を付けます。</translation>
    </message>
    <message>
      <source>These four pieces are all %5, so %1 to %2 are marked: %3 becomes %4.</source>
      <translation>%5が正方形に 4 個並んでいるので、%1 から %2 までに印を付けます。%3 が %4 になります。</translation>
    </message>
    <message>
      <source>These three pieces are all %6, so %1, %2 and %3 are marked: %4 becomes %5.</source>
      <translation>%6が斜めに 3 個並んでいるので、%1、%2、%3 に印を付けます。%4 が %5 になります。</translation>
    </message>
    <message>
      <source>This array is fixed or temporarily locked</source>
      <translation>この配列は固定されているか、一時的にロックされています</translation>
    </message>
    <message>
      <source>This array is temporarily locked: a For Each is going through it, so it cannot be replaced or resized.</source>
      <translation>この配列は一時的にロックされています: For Each で使っている間は、入れ替えたり大きさを変えたりできません。</translation>
    </message>
    <message>
      <source>This board clears %1 cells in all, and %2 in wave %3.</source>
      <translation>この盤面で消えるセルは全部で %1 個、ウェーブ %3 では %2 個です。</translation>
    </message>
    <message>
      <source>This board gives %1 combos in all, and %2 in wave %3.</source>
      <translation>この盤面は全部で %1 コンボ、ウェーブ %3 では %2 コンボです。</translation>
    </message>
    <message>
      <source>This board has %1 waves that clear something.</source>
      <translation>この盤面では、全部で %1 回消えます。</translation>
    </message>
    <message>
      <source>This board has no combo, so the built-in %1 does not run.</source>
      <translation>この盤面にはコンボがないので、組み込みの %1 は実行されません。</translation>
    </message>
    <message>
      <source>This board scores %1 in all, and %2 in wave %3.</source>
      <translation>この盤面の得点は全部で %1 点、ウェーブ %3 では %2 点です。</translation>
    </message>
    <message>
      <source>This depends on earlier boards: when the game is loaded afresh, it gets this board right. Does it keep something from one call to the next?</source>
      <translation>これは前の盤面に左右されます。ゲームを読み込み直すと、この盤面では間違えません。前の呼び出しの値が残っていませんか？</translation>
    </message>
    <message>
      <source>This is nested too deeply.</source>
      <translation>入れ子が深すぎます。</translation>
    </message>
    <message>
      <source>This is the starting board. %1 runs first.</source>
      <translation>これが開始時の盤面です。最初に %1 を実行します。</translation>
    </message>
    <message>
      <source>This is the starting board. The player's move, along the arrow, comes first.</source>
      <translation>これが最初の盤面です。まず、プレイヤーが矢印のとおりに動かします。</translation>
    </message>
    <message>
      <source>This key is already associated with an element of this collection</source>
      <translation>このキーはすでにこのコレクションの要素に割り当てられています</translation>
    </message>
    <message>
      <source>This line changes nothing.</source>
      <translation>この行では何も変わりません。</translation>
    </message>
    <message>
      <source>This line read the cell while it was still empty.</source>
      <translation>この行は、まだ空のセルを読んでいます。</translation>
    </message>
    <message>
      <source>This program was built without the fast engine. To get it, install %1 and build again.</source>
      <translation>このプログラムは高速エンジンなしでビルドされています。使うには %1 をインストールしてビルドし直してください。</translation>
    </message>
    <message>
      <source>This statement does not end, so it was skipped.</source>
      <translation>この文は終わらないので、飛ばしました。</translation>
    </message>
    <message>
      <source>This statement ends the program, so it was skipped.</source>
      <translation>この文はプログラムを終了させるので、飛ばしました。</translation>
    </message>
    <message>
      <source>This statement failed, so it was skipped (%1).</source>
      <translation>この文は失敗したので、飛ばしました（%1）。</translation>
    </message>
    <message>
      <source>This statement waits for input, so it was skipped.</source>
      <translation>この文は入力を待つので、飛ばしました。</translation>
    </message>
    <message>
      <source>This text has no closing quote.</source>
      <translation>文字列を閉じる引用符がありません。</translation>
    </message>
    <message>
      <source>Three or more in a row or column vanish.</source>
      <translation>横か縦に 3 個以上並ぶと消えます。</translation>
    </message>
    <message>
      <source>Three or more in a row, column or diagonal vanish. Combos join at corners too.</source>
      <translation>横、縦、斜めに 3 個以上並ぶと消えます。角で接していても同じコンボです。</translation>
    </message>
    <message>
      <source>To change the `%1` that is outside this function, begin the function with the line `global %1`.</source>
      <translation>関数の外にある `%1` を変えるには、関数の最初に `global %1` と書きます。</translation>
    </message>
    <message>
      <source>To change the rules, edit %1.</source>
      <translation>ルールを変えるには、%1 を書き換えます。</translation>
    </message>
    <message>
      <source>Type mismatch</source>
      <translation>型が一致しません</translation>
    </message>
    <message>
      <source>Type mismatch: %1 is not a number.</source>
      <translation>型が一致しません: %1 は数ではありません。</translation>
    </message>
    <message>
      <source>Type mismatch: Is compares objects. Use = for anything else.</source>
      <translation>型が一致しません: Is はオブジェクトどうしを比べます。それ以外には = を使ってください。</translation>
    </message>
    <message>
      <source>Type mismatch: array or user-defined type expected. The parameter %1 needs a variable that is declared as an array of the same type.</source>
      <translation>型が一致しません: 配列またはユーザー定義型を指定してください。引数 %1 には、同じ型の配列として宣言した変数が必要です。</translation>
    </message>
    <message>
      <source>Type mismatch: the parameter %1 needs an object.</source>
      <translation>型が一致しません: 引数 %1 にはオブジェクトが必要です。</translation>
    </message>
    <message>
      <source>Type mismatch: the value is of another kind than what is to hold it.</source>
      <translation>型が一致しません: 値の種類が、入れる先の種類と違います。</translation>
    </message>
    <message>
      <source>Type mismatch: this line needs one value, but is given a whole array or Type.</source>
      <translation>型が一致しません: 値が 1 つ必要なところに、配列やユーザー定義型がまるごと渡されています。</translation>
    </message>
    <message>
      <source>Type-declaration character does not match declared data type: leave out the sign after %1.</source>
      <translation>型宣言文字が、宣言されたデータ型と一致しません: %1 の後の記号を外してください。</translation>
    </message>
    <message>
      <source>Under the %1 rules, a move swaps two cells that share a side, such as D9-E9.</source>
      <translation>%1 のルールでは、D9-E9 のように、辺で接する 2 つのセルを入れ替えます。</translation>
    </message>
    <message>
      <source>Under the %1 rules, cells also join at their corners, and the grouping method %2 cannot follow those. Choose one of these: %3.</source>
      <translation>%1 のルールではセルが角でもつながりますが、グループ分けの方法 %2 は角をたどれません。次から選んでください: %3。</translation>
    </message>
    <message>
      <source>User-defined type may not be passed ByVal: take ByVal away from %1.</source>
      <translation>ユーザー定義型を ByVal で渡すことはできません: %1 の ByVal を外してください。</translation>
    </message>
    <message>
      <source>User-defined type not defined: %1. Check its spelling, or open its class module too.</source>
      <translation>ユーザー定義型は定義されていません: %1。つづりを確かめるか、そのクラスモジュールもいっしょに開いてください。</translation>
    </message>
    <message>
      <source>Variable not defined: %1 is used here, above the line that declares it.</source>
      <translation>変数が定義されていません: %1 を、宣言している行より上で使っています。</translation>
    </message>
    <message>
      <source>Variable not defined: %1. Check its spelling, or declare it with Dim.</source>
      <translation>変数が定義されていません: %1。つづりを確かめるか、Dim で宣言してください。</translation>
    </message>
    <message>
      <source>Vertical</source>
      <translation>縦マスク</translation>
    </message>
    <message>
      <source>Wave %1 begins, with blank layers.</source>
      <translation>ウェーブ %1 を、空のレイヤーで始めます。</translation>
    </message>
    <message>
      <source>Wave %1 was cleared, but its pieces never all landed.</source>
      <translation>ウェーブ %1 は消えましたが、残りが落ちきりませんでした。</translation>
    </message>
    <message>
      <source>Wave %1 · %2 · step %3 of %4</source>
      <translation>ウェーブ %1 · %2 · ステップ %3 / %4</translation>
    </message>
    <message>
      <source>Working upwards, the next piece is in %1. It is %2.</source>
      <translation>下から順に見て、次は%2の %1 です。</translation>
    </message>
    <message>
      <source>Write `%2` in small letters, not `%1`. Python tells the two apart.</source>
      <translation>`%1` ではなく、小文字で `%2` と書きます。Python は大文字と小文字を区別します。</translation>
    </message>
    <message>
      <source>Write `==` to compare. A single `=` stores a value.</source>
      <translation>比べるときは `==` と書きます。`=` が 1 つだと代入になります。</translation>
    </message>
    <message>
      <source>Wrong number of arguments or invalid property assignment</source>
      <translation>引数の数が一致していないか、プロパティの代入が不正です</translation>
    </message>
    <message>
      <source>Wrong number of arguments: %1 is given more than it takes.</source>
      <translation>引数の数が一致していません: %1 に渡す引数が多すぎます。</translation>
    </message>
    <message>
      <source>Wrong number of dimensions: %1 is declared with %2, and used here with %3.</source>
      <translation>次元の数が正しくありません: %1 は %2 次元で宣言されていますが、ここでは %3 次元で使われています。</translation>
    </message>
    <message>
      <source>Your %1 is correct here, but not every time that it runs.</source>
      <translation>あなたの %1 は、ここでは正しく動いていますが、別の回で間違えます。</translation>
    </message>
    <message>
      <source>Your %1 is correct on this board.</source>
      <translation>あなたの %1 は、この盤面では正しく動いています。</translation>
    </message>
    <message>
      <source>Your Combo_Delete is not called here. If it resets something for each wave, do that in Wave_Start.</source>
      <translation>ここでは、あなたの Combo_Delete は呼ばれません。ウェーブごとの初期化は、Wave_Start に書いてください。</translation>
    </message>
    <message>
      <source>Your game has gone further than this phase, which is fine. ComboSheet sets the board back, so that the next phase has its turn.</source>
      <translation>ゲームはこのフェーズより先まで進めましたが、問題ありません。次のフェーズも試せるように、ComboSheet が盤面を戻します。</translation>
    </message>
    <message>
      <source>Your game has played the whole board. ComboSheet sets it back, to show it wave by wave.</source>
      <translation>ゲームが盤面を最後まで進めました。1 ウェーブずつ見せるために、ComboSheet が盤面を戻します。</translation>
    </message>
    <message>
      <source>Your game split wave 1 into several rounds. It counted on %1 while the match at %2 was still there, and cleared that match only later, on %3.</source>
      <translation>ウェーブ 1 を何回かに分けて処理しています。%2 がそろったまま残っているうちに %1で数え、それを消したのは、あとの %3でした。</translation>
    </message>
    <message>
      <source>`%1` counts from the other end.</source>
      <translation>`%1` は反対の端から数えます。</translation>
    </message>
    <message>
      <source>a bend of three</source>
      <translation>折れ曲がった3個</translation>
    </message>
    <message>
      <source>a comb</source>
      <translation>くし形</translation>
    </message>
    <message>
      <source>a crowded board, with as many groups as fit</source>
      <translation>グループが入るだけ入った、ぎっしりの盤面</translation>
    </message>
    <message>
      <source>a diagonal at the edge</source>
      <translation>端にある斜めの並び</translation>
    </message>
    <message>
      <source>a diagonal in a corner</source>
      <translation>隅にある斜めの並び</translation>
    </message>
    <message>
      <source>a fall that sets off another wave</source>
      <translation>次のウェーブを起こす落下</translation>
    </message>
    <message>
      <source>a long cascade</source>
      <translation>長い連鎖</translation>
    </message>
    <message>
      <source>a long diagonal</source>
      <translation>長い斜めの並び</translation>
    </message>
    <message>
      <source>a long, winding group</source>
      <translation>長く曲がりくねったグループ</translation>
    </message>
    <message>
      <source>a mark</source>
      <translation>目印</translation>
    </message>
    <message>
      <source>a pair that touches a run</source>
      <translation>並びに接する 2 個</translation>
    </message>
    <message>
      <source>a pair, which stays</source>
      <translation>消えない 2 個の並び</translation>
    </message>
    <message>
      <source>a ring</source>
      <translation>輪</translation>
    </message>
    <message>
      <source>a robot that backs out of dead ends</source>
      <translation>行き止まりで引き返すロボット</translation>
    </message>
    <message>
      <source>a run with one more beside it</source>
      <translation>横にもう 1 個付いた並び</translation>
    </message>
    <message>
      <source>a snake</source>
      <translation>蛇行</translation>
    </message>
    <message>
      <source>a spiral</source>
      <translation>渦巻き</translation>
    </message>
    <message>
      <source>a square</source>
      <translation>正方形</translation>
    </message>
    <message>
      <source>a square with one more beside it</source>
      <translation>正方形とその隣のもう1個</translation>
    </message>
    <message>
      <source>a straight run</source>
      <translation>まっすぐな並び</translation>
    </message>
    <message>
      <source>a whole column</source>
      <translation>縦一列</translation>
    </message>
    <message>
      <source>a whole row</source>
      <translation>横一列</translation>
    </message>
    <message>
      <source>a zigzag</source>
      <translation>ジグザグ</translation>
    </message>
    <message>
      <source>after 100 scans: lay pairs; stop</source>
      <translation>100回で終わらなければ: レンガ積み</translation>
    </message>
    <message>
      <source>an arch</source>
      <translation>アーチ</translation>
    </message>
    <message>
      <source>as many combos as fit</source>
      <translation>入るだけ入ったコンボ</translation>
    </message>
    <message>
      <source>blue</source>
      <translation>青</translation>
    </message>
    <message>
      <source>breadth-first search</source>
      <translation>幅優先探索</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>組み込み</translation>
    </message>
    <message>
      <source>by cell</source>
      <translation>セルごと</translation>
    </message>
    <message>
      <source>by group or pass</source>
      <translation>グループや走査ごと</translation>
    </message>
    <message>
      <source>by phase</source>
      <translation>フェーズごと</translation>
    </message>
    <message>
      <source>by wave</source>
      <translation>ウェーブごと</translation>
    </message>
    <message>
      <source>cell = take the queue's front</source>
      <translation>cell = 先頭を取り出す</translation>
    </message>
    <message>
      <source>cells marked: %1</source>
      <translation>印の付いたセル: %1</translation>
    </message>
    <message>
      <source>cells read</source>
      <translation>読み取り</translation>
    </message>
    <message>
      <source>cells that meet only if a line wraps round the edge</source>
      <translation>端を回り込んだときだけつながるセル</translation>
    </message>
    <message>
      <source>cells written</source>
      <translation>書き込み</translation>
    </message>
    <message>
      <source>chain %1</source>
      <translation>%1 連鎖目</translation>
    </message>
    <message>
      <source>changes another layer</source>
      <translation>別のレイヤーを変える</translation>
    </message>
    <message>
      <source>clear them</source>
      <translation>消す</translation>
    </message>
    <message>
      <source>clears too little</source>
      <translation>消し残しがある</translation>
    </message>
    <message>
      <source>clears too much</source>
      <translation>消しすぎる</translation>
    </message>
    <message>
      <source>combo %1</source>
      <translation>コンボ %1</translation>
    </message>
    <message>
      <source>copy numbers upwards twice, which can split a group</source>
      <translation>番号を上へ 2 回写す（グループが分かれることがある）</translation>
    </message>
    <message>
      <source>copy the board to Diagonal</source>
      <translation>盤面を斜めマスクにコピー</translation>
    </message>
    <message>
      <source>copy the board to Horizontal</source>
      <translation>盤面を横マスクにコピー</translation>
    </message>
    <message>
      <source>copy the board to Squares</source>
      <translation>盤面を正方形マスクにコピー</translation>
    </message>
    <message>
      <source>copy the board to Vertical</source>
      <translation>盤面を縦マスクにコピー</translation>
    </message>
    <message>
      <source>count += 1; number it; queue it</source>
      <translation>count+=1、番号を付けキューへ</translation>
    </message>
    <message>
      <source>counting…</source>
      <translation>集計中…</translation>
    </message>
    <message>
      <source>cyan</source>
      <translation>水色</translation>
    </message>
    <message>
      <source>dark</source>
      <translation>闇</translation>
    </message>
    <message>
      <source>deal a board</source>
      <translation>盤面を生成</translation>
    </message>
    <message>
      <source>deals wrongly</source>
      <translation>生成が正しくない</translation>
    </message>
    <message>
      <source>diagonals side by side</source>
      <translation>隣り合う斜めの並び</translation>
    </message>
    <message>
      <source>done</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>down</source>
      <translation>下</translation>
    </message>
    <message>
      <source>drag an orb</source>
      <translation>ドロップを移動</translation>
    </message>
    <message>
      <source>drops wrongly</source>
      <translation>落とし方が違う</translation>
    </message>
    <message>
      <source>each breakpoint hit</source>
      <translation>ブレークポイントで止まるごと</translation>
    </message>
    <message>
      <source>each group or pass</source>
      <translation>グループや走査ごと</translation>
    </message>
    <message>
      <source>each phase</source>
      <translation>フェーズごと</translation>
    </message>
    <message>
      <source>each step</source>
      <translation>ステップごと</translation>
    </message>
    <message>
      <source>else if the left one is equal:</source>
      <translation>違えば、左が同色なら:</translation>
    </message>
    <message>
      <source>else if the right one is equal:</source>
      <translation>違えば、右が同色なら:</translation>
    </message>
    <message>
      <source>else: Merged = value</source>
      <translation>でなければ: 合成マスク = 値</translation>
    </message>
    <message>
      <source>else: back up one cell</source>
      <translation>でなければ: 1つ戻る</translation>
    </message>
    <message>
      <source>else: keep its number</source>
      <translation>でなければ: 番号はそのまま</translation>
    </message>
    <message>
      <source>else: take a new number</source>
      <translation>でなければ: 新しい番号</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>empty each of its cells</source>
      <translation>その各セルを空にする</translation>
    </message>
    <message>
      <source>empty every numbered cell</source>
      <translation>番号のあるセルをすべて空に</translation>
    </message>
    <message>
      <source>ends wrongly</source>
      <translation>最後の結果が違う</translation>
    </message>
    <message>
      <source>error</source>
      <translation>エラー</translation>
    </message>
    <message>
      <source>every 100 scans: fill afresh</source>
      <translation>走査100回ごとに: 埋め直す</translation>
    </message>
    <message>
      <source>every cell</source>
      <translation>全セル</translation>
    </message>
    <message>
      <source>false</source>
      <translation>偽</translation>
    </message>
    <message>
      <source>fill each cell at random</source>
      <translation>各セルをランダムに埋める</translation>
    </message>
    <message>
      <source>find 2x2 squares</source>
      <translation>2x2 を探す</translation>
    </message>
    <message>
      <source>find columns</source>
      <translation>縦を探す</translation>
    </message>
    <message>
      <source>find diagonals</source>
      <translation>斜めを探す</translation>
    </message>
    <message>
      <source>find groups</source>
      <translation>連結を調べる</translation>
    </message>
    <message>
      <source>find rows</source>
      <translation>横を探す</translation>
    </message>
    <message>
      <source>fire</source>
      <translation>火</translation>
    </message>
    <message>
      <source>for all but the last 2 columns:</source>
      <translation>右2列を除く各セルについて:</translation>
    </message>
    <message>
      <source>for all but the last 2 rows:</source>
      <translation>下2行を除く各セルについて:</translation>
    </message>
    <message>
      <source>for each cell from the bottom left:</source>
      <translation>左下から各セルについて:</translation>
    </message>
    <message>
      <source>for each cell in reading order:</source>
      <translation>左上から各セルについて:</translation>
    </message>
    <message>
      <source>for each cell to be grouped:</source>
      <translation>グループ分けする各セルで:</translation>
    </message>
    <message>
      <source>for each cell to group: number it</source>
      <translation>各セルに新しい番号を付ける:</translation>
    </message>
    <message>
      <source>for each cell with 2 rows below:</source>
      <translation>下に2行ある各セルについて:</translation>
    </message>
    <message>
      <source>for each cell, left to right:</source>
      <translation>左から各セルについて:</translation>
    </message>
    <message>
      <source>for each cell, top to bottom:</source>
      <translation>上から各セルについて:</translation>
    </message>
    <message>
      <source>for each cell, with length = 1:</source>
      <translation>各セルについて length = 1:</translation>
    </message>
    <message>
      <source>for each column:</source>
      <translation>各列について:</translation>
    </message>
    <message>
      <source>for each combo, in order:</source>
      <translation>順に各コンボについて:</translation>
    </message>
    <message>
      <source>for each equal cell ahead:</source>
      <translation>前方の同色セルごとに:</translation>
    </message>
    <message>
      <source>for each equal cell below or left:</source>
      <translation>下と左の同色セルごとに:</translation>
    </message>
    <message>
      <source>for each gap in reading order:</source>
      <translation>左上から各空きについて:</translation>
    </message>
    <message>
      <source>for each gap, from the floor:</source>
      <translation>下から各空きについて:</translation>
    </message>
    <message>
      <source>for each group, from the floor:</source>
      <translation>下から各グループについて:</translation>
    </message>
    <message>
      <source>for each piece above the floor:</source>
      <translation>最下段以外の各ピースについて:</translation>
    </message>
    <message>
      <source>for each row:</source>
      <translation>各行について:</translation>
    </message>
    <message>
      <source>for each top left of a 2×2 block:</source>
      <translation>2×2の左上になる各セルについて:</translation>
    </message>
    <message>
      <source>for each visible garbage puyo:</source>
      <translation>見える各おじゃまについて:</translation>
    </message>
    <message>
      <source>for unnumbered equal neighbours:</source>
      <translation>番号のない同色の隣ごとに:</translation>
    </message>
    <message>
      <source>garbage</source>
      <translation>おじゃま</translation>
    </message>
    <message>
      <source>garbage beside a group, and further off</source>
      <translation>グループの隣と、離れた位置のおじゃま</translation>
    </message>
    <message>
      <source>garbage, which makes no group</source>
      <translation>グループにならないおじゃま</translation>
    </message>
    <message>
      <source>gave up</source>
      <translation>あきらめました</translation>
    </message>
    <message>
      <source>give each cell its own number</source>
      <translation>各セルに別々の番号を付ける</translation>
    </message>
    <message>
      <source>give it the next number</source>
      <translation>次の番号を付ける</translation>
    </message>
    <message>
      <source>green</source>
      <translation>緑</translation>
    </message>
    <message>
      <source>group %1</source>
      <translation>グループ %1</translation>
    </message>
    <message>
      <source>groups that touch only at a corner</source>
      <translation>角だけで接するグループ</translation>
    </message>
    <message>
      <source>groups: %1</source>
      <translation>グループ数: %1</translation>
    </message>
    <message>
      <source>heal</source>
      <translation>回復</translation>
    </message>
    <message>
      <source>hidden-rows is %1, which leaves no row of a %2 board in sight.</source>
      <translation>hidden-rows が %1 だと、%2 の盤面に見える行が残りません。</translation>
    </message>
    <message>
      <source>if alike, or neither is matched:</source>
      <translation>同じ色か、どちらもそろわなければ:</translation>
    </message>
    <message>
      <source>if any mask marks it:</source>
      <translation>どれかに印があれば:</translation>
    </message>
    <message>
      <source>if beside a cleared cell: empty it</source>
      <translation>消えたセルの隣なら: 消す</translation>
    </message>
    <message>
      <source>if cells beneath it are empty:</source>
      <translation>下に空のセルがあれば:</translation>
    </message>
    <message>
      <source>if either mask marks it:</source>
      <translation>どちらかに印があれば:</translation>
    </message>
    <message>
      <source>if flag is 0: stop</source>
      <translation>flag が 0 なら: 終了</translation>
    </message>
    <message>
      <source>if it is in a match:</source>
      <translation>そろっていれば:</translation>
    </message>
    <message>
      <source>if it is the middle of three:</source>
      <translation>3個並びの中央なら:</translation>
    </message>
    <message>
      <source>if it is too small: skip it</source>
      <translation>小さすぎれば: 飛ばす</translation>
    </message>
    <message>
      <source>if it still needs a number:</source>
      <translation>まだ番号が必要なら:</translation>
    </message>
    <message>
      <source>if its group would vanish:</source>
      <translation>そのグループが消えるなら:</translation>
    </message>
    <message>
      <source>if length &gt;= 3:</source>
      <translation>length &gt;= 3 なら:</translation>
    </message>
    <message>
      <source>if no swap matches: deal again</source>
      <translation>そろう手がなければ: 生成し直す</translation>
    </message>
    <message>
      <source>if not the stack's colour:</source>
      <translation>スタックの色と違えば:</translation>
    </message>
    <message>
      <source>if one fits: go and number it</source>
      <translation>進めれば、進んで番号付け</translation>
    </message>
    <message>
      <source>if the 2 down-left are equal:</source>
      <translation>左下の2個が同じ色なら:</translation>
    </message>
    <message>
      <source>if the 2 down-right are equal:</source>
      <translation>右下の2個が同じ色なら:</translation>
    </message>
    <message>
      <source>if the one below is equal:</source>
      <translation>下が同色なら:</translation>
    </message>
    <message>
      <source>if the other 3 are equal:</source>
      <translation>ほかの3個が同じ色なら:</translation>
    </message>
    <message>
      <source>in a diagonal run</source>
      <translation>斜めの並び</translation>
    </message>
    <message>
      <source>in a horizontal run</source>
      <translation>横の並び</translation>
    </message>
    <message>
      <source>in a square</source>
      <translation>正方形の中</translation>
    </message>
    <message>
      <source>in a vertical run</source>
      <translation>縦の並び</translation>
    </message>
    <message>
      <source>is not random</source>
      <translation>ランダムでない</translation>
    </message>
    <message>
      <source>jammer</source>
      <translation>お邪魔</translation>
    </message>
    <message>
      <source>joins two colours</source>
      <translation>違う色をつなぐ</translation>
    </message>
    <message>
      <source>joins two groups</source>
      <translation>別のグループをつなぐ</translation>
    </message>
    <message>
      <source>let them fall</source>
      <translation>落とす</translation>
    </message>
    <message>
      <source>light</source>
      <translation>光</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>line %1 of %2</source>
      <translation>%2 の %1 行目</translation>
    </message>
    <message>
      <source>look all around, clockwise</source>
      <translation>周りを時計回りに見る</translation>
    </message>
    <message>
      <source>look up, right, down, left</source>
      <translation>上、右、下、左を見る</translation>
    </message>
    <message>
      <source>magenta</source>
      <translation>マゼンタ</translation>
    </message>
    <message>
      <source>mark all four: value × 10</source>
      <translation>4個に印: 値 × 10</translation>
    </message>
    <message>
      <source>mark all three: value × 10</source>
      <translation>3個に印: 値 × 10</translation>
    </message>
    <message>
      <source>mark stack if 3+; empty it</source>
      <translation>3個以上なら印、空にする</translation>
    </message>
    <message>
      <source>mark the column: value × 10</source>
      <translation>縦の並びに印: 値 × 10</translation>
    </message>
    <message>
      <source>mark the row: value × 10</source>
      <translation>横の並びに印: 値 × 10</translation>
    </message>
    <message>
      <source>marks too many cells</source>
      <translation>印を付けすぎる</translation>
    </message>
    <message>
      <source>merge masks</source>
      <translation>マスクを合成</translation>
    </message>
    <message>
      <source>misses a group</source>
      <translation>グループを見落とす</translation>
    </message>
    <message>
      <source>misses a match</source>
      <translation>そろった所を見落とす</translation>
    </message>
    <message>
      <source>misses part of a group</source>
      <translation>グループの一部を見落とす</translation>
    </message>
    <message>
      <source>mortal</source>
      <translation>猛毒</translation>
    </message>
    <message>
      <source>move it down that many</source>
      <translation>その数だけ下に動かす</translation>
    </message>
    <message>
      <source>no combo</source>
      <translation>コンボなし</translation>
    </message>
    <message>
      <source>not tried, since the program keeps having to be stopped</source>
      <translation>プログラムの強制終了が続くため、試していません</translation>
    </message>
    <message>
      <source>not written</source>
      <translation>未作成</translation>
    </message>
    <message>
      <source>note its colour and size</source>
      <translation>色と個数を記録する</translation>
    </message>
    <message>
      <source>nothing</source>
      <translation>空</translation>
    </message>
    <message>
      <source>nothing to clear</source>
      <translation>消えるものなし</translation>
    </message>
    <message>
      <source>number = its root</source>
      <translation>番号 = その根</translation>
    </message>
    <message>
      <source>number combos</source>
      <translation>コンボに番号付け</translation>
    </message>
    <message>
      <source>number it; queue it at the back</source>
      <translation>番号を付けて末尾へ</translation>
    </message>
    <message>
      <source>numbers too many cells</source>
      <translation>番号を付けすぎる</translation>
    </message>
    <message>
      <source>one colour everywhere</source>
      <translation>全面1色</translation>
    </message>
    <message>
      <source>one pass and a table of parents</source>
      <translation>1 回の走査と、親の表を使う</translation>
    </message>
    <message>
      <source>orange</source>
      <translation>オレンジ</translation>
    </message>
    <message>
      <source>out of time</source>
      <translation>時間切れ</translation>
    </message>
    <message>
      <source>parent[larger root] = smaller</source>
      <translation>parent[大きい根] = 小さい根</translation>
    </message>
    <message>
      <source>pass 1, from the bottom left:</source>
      <translation>1回目、左下から:</translation>
    </message>
    <message>
      <source>pass 2, from the bottom right:</source>
      <translation>2回目、右下から:</translation>
    </message>
    <message>
      <source>pick a random colour</source>
      <translation>ランダムに色を選ぶ</translation>
    </message>
    <message>
      <source>pick big groups</source>
      <translation>消えるものを選ぶ</translation>
    </message>
    <message>
      <source>pick up the path's first orb</source>
      <translation>経路の最初のドロップを持つ</translation>
    </message>
    <message>
      <source>play every wave</source>
      <translation>すべてのウェーブを進める</translation>
    </message>
    <message>
      <source>poison</source>
      <translation>毒</translation>
    </message>
    <message>
      <source>purple</source>
      <translation>紫</translation>
    </message>
    <message>
      <source>put it on the stack</source>
      <translation>スタックに積む</translation>
    </message>
    <message>
      <source>queue, front first</source>
      <translation>キュー（左が先頭）</translation>
    </message>
    <message>
      <source>read each line once, with a stack</source>
      <translation>スタックを使い、各行・各列を 1 回だけ読む</translation>
    </message>
    <message>
      <source>red</source>
      <translation>赤</translation>
    </message>
    <message>
      <source>redraw, any colour</source>
      <translation>任意の色で引き直す</translation>
    </message>
    <message>
      <source>redraw, not a pair's colour</source>
      <translation>2個並び以外の色に</translation>
    </message>
    <message>
      <source>redraw, unlike any neighbour</source>
      <translation>隣にない色で引き直す</translation>
    </message>
    <message>
      <source>redraw; flag = 1</source>
      <translation>引き直して flag = 1</translation>
    </message>
    <message>
      <source>refill</source>
      <translation>補充</translation>
    </message>
    <message>
      <source>refill is off: do nothing</source>
      <translation>補充なし: 何もしない</translation>
    </message>
    <message>
      <source>repeat, forwards then backwards:</source>
      <translation>登りと下りを交互に繰り返す:</translation>
    </message>
    <message>
      <source>repeat, with flag = 0:</source>
      <translation>flag = 0 にして繰り返す:</translation>
    </message>
    <message>
      <source>right</source>
      <translation>正解</translation>
    </message>
    <message>
      <source>runs side by side</source>
      <translation>隣り合う並び</translation>
    </message>
    <message>
      <source>scan from every cell</source>
      <translation>すべてのセルから調べる</translation>
    </message>
    <message>
      <source>scan once and avoid every neighbour's colour</source>
      <translation>1 回だけ走査し、隣にある色をすべて避ける</translation>
    </message>
    <message>
      <source>scan once and avoid the pair's colour, which can leave a combo</source>
      <translation>1 回だけ走査し、はさんでいる色を避ける（コンボが残ることがある）</translation>
    </message>
    <message>
      <source>scan once and redraw in any colour, which can leave a combo</source>
      <translation>1 回だけ走査し、どの色にも引き直す（コンボが残ることがある）</translation>
    </message>
    <message>
      <source>scan once:</source>
      <translation>1回だけ走査:</translation>
    </message>
    <message>
      <source>scan until nothing is redrawn</source>
      <translation>引き直しがなくなるまで走査</translation>
    </message>
    <message>
      <source>set out, with a new number</source>
      <translation>新しい番号で出発</translation>
    </message>
    <message>
      <source>set the board back</source>
      <translation>盤面を戻す</translation>
    </message>
    <message>
      <source>size %1</source>
      <translation>連結数 %1</translation>
    </message>
    <message>
      <source>skip the last two cells of each line</source>
      <translation>各行・各列の最後の 2 セルを省く</translation>
    </message>
    <message>
      <source>skipped, because it does not fit the judge's board</source>
      <translation>ジャッジの盤面に収まらないため、飛ばしました</translation>
    </message>
    <message>
      <source>skipped, because it holds garbage</source>
      <translation>おじゃまがあるため、飛ばしました</translation>
    </message>
    <message>
      <source>skipped, because it is for another game</source>
      <translation>別のゲームのため、飛ばしました</translation>
    </message>
    <message>
      <source>splits a group</source>
      <translation>グループを分けてしまう</translation>
    </message>
    <message>
      <source>spread the smallest number, in passes back and forth</source>
      <translation>登りと下りを往復して、最小の番号を広げる</translation>
    </message>
    <message>
      <source>squares that overlap</source>
      <translation>重なり合う正方形</translation>
    </message>
    <message>
      <source>squares that share one side of a cell</source>
      <translation>セルの1辺だけで接する正方形</translation>
    </message>
    <message>
      <source>stack, top last</source>
      <translation>スタック（右が一番上）</translation>
    </message>
    <message>
      <source>start again with blank layers</source>
      <translation>レイヤーを白紙に戻す</translation>
    </message>
    <message>
      <source>steps</source>
      <translation>階段</translation>
    </message>
    <message>
      <source>swap the two pieces</source>
      <translation>2つのピースを入れ替える</translation>
    </message>
    <message>
      <source>swap them back</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>swap two pieces</source>
      <translation>ピースを入れ替え</translation>
    </message>
    <message>
      <source>swap with each next cell in turn</source>
      <translation>次のセルと順に入れ替える</translation>
    </message>
    <message>
      <source>take its number</source>
      <translation>その番号を使う</translation>
    </message>
    <message>
      <source>take the queue's next colour</source>
      <translation>指定された次の色を取る</translation>
    </message>
    <message>
      <source>then, for each numbered cell:</source>
      <translation>次に、番号のある各セルで:</translation>
    </message>
    <message>
      <source>to the left</source>
      <translation>左</translation>
    </message>
    <message>
      <source>to the right</source>
      <translation>右</translation>
    </message>
    <message>
      <source>true</source>
      <translation>真</translation>
    </message>
    <message>
      <source>two colours that vanish together</source>
      <translation>同時に消える2色</translation>
    </message>
    <message>
      <source>two diagonals that cross</source>
      <translation>交差する2本の斜めの並び</translation>
    </message>
    <message>
      <source>two diagonals that make a V</source>
      <translation>V字になる2本の斜めの並び</translation>
    </message>
    <message>
      <source>two groups of one colour</source>
      <translation>同じ色の 2 グループ</translation>
    </message>
    <message>
      <source>two groups that begin in one row</source>
      <translation>同じ行から始まる 2 つのグループ</translation>
    </message>
    <message>
      <source>two runs joined in the middle</source>
      <translation>中央でつながる 2 つの並び</translation>
    </message>
    <message>
      <source>two runs that cross</source>
      <translation>十字に交わる 2 つの並び</translation>
    </message>
    <message>
      <source>two runs that make a T</source>
      <translation>T字になる 2 つの並び</translation>
    </message>
    <message>
      <source>two runs that share a corner</source>
      <translation>角を共有する 2 つの並び</translation>
    </message>
    <message>
      <source>two squares with a cell between them</source>
      <translation>セルを1つ挟んだ2つの正方形</translation>
    </message>
    <message>
      <source>until a pass changes nothing</source>
      <translation>何も変わらなくなるまで</translation>
    </message>
    <message>
      <source>until home with nowhere to go</source>
      <translation>出発点で行き止まるまで</translation>
    </message>
    <message>
      <source>until the pass limit is reached</source>
      <translation>決めた回数に達するまで</translation>
    </message>
    <message>
      <source>up</source>
      <translation>上</translation>
    </message>
    <message>
      <source>use smaller number; Member ±1</source>
      <translation>小さい番号に、Member ±1</translation>
    </message>
    <message>
      <source>water</source>
      <translation>水</translation>
    </message>
    <message>
      <source>wave %1</source>
      <translation>ウェーブ %1</translation>
    </message>
    <message>
      <source>while below is equal: length += 1</source>
      <translation>下が同色の間: length += 1</translation>
    </message>
    <message>
      <source>while right is equal: length += 1</source>
      <translation>右が同色の間: length += 1</translation>
    </message>
    <message>
      <source>while the queue is not empty:</source>
      <translation>キューが空でない間:</translation>
    </message>
    <message>
      <source>white</source>
      <translation>白</translation>
    </message>
    <message>
      <source>wood</source>
      <translation>木</translation>
    </message>
    <message>
      <source>write each group's size in Members</source>
      <translation>連結数を「メンバー数」に書く</translation>
    </message>
    <message>
      <source>writes a wrong value</source>
      <translation>違う値を書く</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>間違い</translation>
    </message>
    <message>
      <source>wrong: leaves a combo</source>
      <translation>間違い: コンボが残る</translation>
    </message>
    <message>
      <source>wrong: splits a group; groups: %1</source>
      <translation>間違い: グループが分かれる（%1 個）</translation>
    </message>
    <message>
      <source>yellow</source>
      <translation>黄</translation>
    </message>
    <message>
      <source>yours: correct</source>
      <translation>自作: 正解</translation>
    </message>
    <message>
      <source>yours: not run</source>
      <translation>自作: 未実行</translation>
    </message>
    <message>
      <source>yours: wrong</source>
      <translation>自作: 間違い</translation>
    </message>
    <message>
      <source>×%1 → %2</source>
      <translation>×%1 → %2</translation>
    </message>
    <message>
      <source>×%1 → %2 all</source>
      <translation>×%1 → %2 全体</translation>
    </message>
    <message>
      <source>“%1” has no length.</source>
      <translation>「%1」に長さはありません。</translation>
    </message>
    <message>
      <source>“%1” has no such item.</source>
      <translation>「%1」にその要素はありません。</translation>
    </message>
    <message>
      <source>“%1” has no value here.</source>
      <translation>「%1」はここでは値を持ちません。</translation>
    </message>
  </context>
  <context>
    <name>combosheet::Tr</name>
    <message>
      <source> and </source>
      <translation>と</translation>
    </message>
    <message>
      <source>"%1" is missing.</source>
      <translation>「%1」がありません。</translation>
    </message>
    <message>
      <source>"%1" is no cell of the sheet. The board is %2.</source>
      <translation>「%1」はシートのセルではありません。盤面は %2 です。</translation>
    </message>
    <message>
      <source>"%1" is no cell or range of one layer. The board is %2.</source>
      <translation>「%1」は 1 つのレイヤー内のセルや範囲ではありません。盤面は %2 です。</translation>
    </message>
    <message>
      <source>"%1" is not a code page that this system knows. Give one such as cp1252 (Western) or cp932 (Japanese).</source>
      <translation>「%1」というコードページは、このシステムでは使えません。cp1252（西ヨーロッパ）や cp932（日本語）のように指定してください。</translation>
    </message>
    <message>
      <source>"%1" is not a colour. Type one of %2 or %3, or Delete to empty the cell.</source>
      <translation>「%1」は色ではありません。%2 か %3 のいずれかを入力するか、Delete でセルを空にしてください。</translation>
    </message>
    <message>
      <source>"%1" is not a command. See "combosheet --help".</source>
      <translation>「%1」というコマンドはありません。「combosheet --help」をご覧ください。</translation>
    </message>
    <message>
      <source>"%1" is not a moment. Use start, end, step:N, or PHASE[:WAVE] with one of: %2.</source>
      <translation>「%1」は時点の指定ではありません。start、end、step:N、または PHASE[:WAVE] を使ってください。PHASE は次のいずれかです: %2。</translation>
    </message>
    <message>
      <source>"%1" is not a setting such as size=6x5.</source>
      <translation>「%1」は size=6x5 のような設定の形ではありません。</translation>
    </message>
    <message>
      <source>"%1" is not a setting. The settings are: %2.</source>
      <translation>「%1」という設定はありません。使える設定: %2。</translation>
    </message>
    <message>
      <source>"%1" must be a list in square brackets.</source>
      <translation>「%1」は角かっこで囲んだリストにしてください。</translation>
    </message>
    <message>
      <source>"%1" must be text or a number.</source>
      <translation>「%1」は文字列か数値にしてください。</translation>
    </message>
    <message>
      <source>"%1" must hold fields in curly brackets.</source>
      <translation>「%1」は波かっこで囲んだフィールドにしてください。</translation>
    </message>
    <message>
      <source>"%1" was not expected.</source>
      <translation>「%1」は不要な引数です。</translation>
    </message>
    <message>
      <source>"stats" must list six numbers: five attacks and the recovery.</source>
      <translation>"stats" には 6 つの数（攻撃力 5 つと回復力）を並べてください。</translation>
    </message>
    <message>
      <source>%1 (%2 cells differ)</source>
      <translation>%1（%2 個のセルが違います）</translation>
    </message>
    <message>
      <source>%1 (%2): write each matched piece's value times 10.</source>
      <translation>「%1」（%2）: そろったピースの値を 10 倍して書きます。</translation>
    </message>
    <message>
      <source>%1 (%2, rows %3 to %4)</source>
      <translation>%1（%2、%3～%4 行）</translation>
    </message>
    <message>
      <source>%1 (a line of another method)</source>
      <translation>%1（別の方法の行）</translation>
    </message>
    <message>
      <source>%1 (changed on disk)</source>
      <translation>%1（ディスク上で変更あり）</translation>
    </message>
    <message>
      <source>%1 (values: they do not follow the board)</source>
      <translation>%1（値のみ。盤面には連動しません）</translation>
    </message>
    <message>
      <source>%1 Try: %2</source>
      <translation>%1 試すオプション: %2</translation>
    </message>
    <message>
      <source>%1 already exists.</source>
      <translation>%1 はすでにあります。</translation>
    </message>
    <message>
      <source>%1 and %2 are in different languages.</source>
      <translation>%1 と %2 は言語が違います。</translation>
    </message>
    <message>
      <source>%1 as expected</source>
      <translation>期待どおり %1</translation>
    </message>
    <message>
      <source>%1 as expected, %2 not</source>
      <translation>期待どおり %1、違う %2</translation>
    </message>
    <message>
      <source>%1 begins</source>
      <translation>%1 の開始時</translation>
    </message>
    <message>
      <source>%1 changes</source>
      <translation>%1 の変化時</translation>
    </message>
    <message>
      <source>%1 combos</source>
      <translation>%1 コンボ</translation>
    </message>
    <message>
      <source>%1 copy</source>
      <translation>%1 のコピー</translation>
    </message>
    <message>
      <source>%1 exists already. To replace it, or to write another file, name that with -o.</source>
      <translation>%1 はすでにあります。上書きするときや、別のファイルに書くときは、-o で名前を指定してください。</translation>
    </message>
    <message>
      <source>%1 feedback</source>
      <translation>%1 フィードバック</translation>
    </message>
    <message>
      <source>%1 files already exist, from %2 to %3.</source>
      <translation>%2 から %3 まで、%1 個のファイルがすでにあります。</translation>
    </message>
    <message>
      <source>%1 grades</source>
      <translation>%1 採点表</translation>
    </message>
    <message>
      <source>%1 has %2, but only {rows}, {cols} and {min} can be filled in.</source>
      <translation>%1 に %2 がありますが、使えるのは {rows}、{cols}、{min} だけです。</translation>
    </message>
    <message>
      <source>%1 has been deleted or moved.</source>
      <translation>%1 は削除または移動されました。</translation>
    </message>
    <message>
      <source>%1 has been deleted or moved. Its code is still here.</source>
      <translation>%1 が削除されたか、移動されました。コードはここに残っています。</translation>
    </message>
    <message>
      <source>%1 has no effect on a lesson. Add --board to export one run of it.</source>
      <translation>%1 はレッスンには効きません。その中の実行を 1 つ書き出すには --board を付けてください。</translation>
    </message>
    <message>
      <source>%1 has no effect on the format %2.</source>
      <translation>%1 は %2 形式では効果がありません。</translation>
    </message>
    <message>
      <source>%1 has no effect with --all.</source>
      <translation>%1 は --all と一緒では効果がありません。</translation>
    </message>
    <message>
      <source>%1 has no effect with --code.</source>
      <translation>%1 は --code と一緒では効果がありません。</translation>
    </message>
    <message>
      <source>%1 holds no board.</source>
      <translation>%1 に盤面がありません。</translation>
    </message>
    <message>
      <source>%1 is "%2"; it must be a number from %3 to %4.</source>
      <translation>%1 が「%2」です。%3 から %4 までの数を指定してください。</translation>
    </message>
    <message>
      <source>%1 is "%2"; it must be a whole number from %3 to %4.</source>
      <translation>%1 が「%2」です。%3 から %4 までの整数を指定してください。</translation>
    </message>
    <message>
      <source>%1 is "%2"; it must be one of: %3.</source>
      <translation>%1 が「%2」です。次のいずれかを指定してください: %3。</translation>
    </message>
    <message>
      <source>%1 is a phase of the game %2, but these are the rules of %3, so it is not called. If that is not what you meant, choose the other game.</source>
      <translation>%1 はゲーム %2 のフェーズですが、今は %3 のルールなので呼ばれません。意図と違う場合は、ゲームを選び直してください。</translation>
    </message>
    <message>
      <source>%1 is about to begin.</source>
      <translation>これから %1 が始まります。</translation>
    </message>
    <message>
      <source>%1 is also the input, and what it holds would be lost. Write to another file.</source>
      <translation>%1 は入力でもあるため、その内容が失われます。別のファイルに書き出してください。</translation>
    </message>
    <message>
      <source>%1 is empty.</source>
      <translation>%1 は空です。</translation>
    </message>
    <message>
      <source>%1 is for a different game from the one that your options choose.</source>
      <translation>%1 は、オプションで指定したものとは別のゲームのファイルです。</translation>
    </message>
    <message>
      <source>%1 is inside the folder of submissions, which ComboSheet never changes. Choose a place outside it.</source>
      <translation>%1 は提出物の中にあります。提出物は変更しないので、その外の場所を選んでください。</translation>
    </message>
    <message>
      <source>%1 is larger than 256 KiB, the limit for code.</source>
      <translation>%1 はコードの上限 256 KiB を超えています。</translation>
    </message>
    <message>
      <source>%1 is missing.</source>
      <translation>%1 が指定されていません。</translation>
    </message>
    <message>
      <source>%1 is not a file of code, whose name ends in one of these: %2.</source>
      <translation>%1 はコードのファイルではありません。使える拡張子は %2 です。</translation>
    </message>
    <message>
      <source>%1 is not the name of a phase, so it is not checked. Did you mean %2?</source>
      <translation>%1 はフェーズの名前ではないので、チェックされません。%2 の書き間違いではありませんか？</translation>
    </message>
    <message>
      <source>%1 is not written.</source>
      <translation>%1 はまだ書かれていません。</translation>
    </message>
    <message>
      <source>%1 is outside the board, and was skipped. The size is set in %2.</source>
      <translation>%1 は盤面の外なので飛ばしました。サイズは %2 で決まります。</translation>
    </message>
    <message>
      <source>%1 is still empty. Write its lines, and check again.</source>
      <translation>%1 の中身がまだありません。書いてから、もう一度チェックしてください。</translation>
    </message>
    <message>
      <source>%1 is taken for a helper, not a phase, because it needs %2. A phase can have these parameters: %3.</source>
      <translation>%1 は引数 %2 を必要とするため、フェーズではなく補助関数として扱います。フェーズで使える引数: %3。</translation>
    </message>
    <message>
      <source>%1 is too large.</source>
      <translation>%1 では大きすぎます。</translation>
    </message>
    <message>
      <source>%1 is too small.</source>
      <translation>%1 では小さすぎます。</translation>
    </message>
    <message>
      <source>%1 is worked out from the board, so you cannot edit it. You can copy it.</source>
      <translation>「%1」は盤面から計算されるため、編集できません。コピーはできます。</translation>
    </message>
    <message>
      <source>%1 is wrong. The message under your code says why.</source>
      <translation>%1 に間違いがあります。理由は、コードの下のメッセージを見てください。</translation>
    </message>
    <message>
      <source>%1 link</source>
      <translation>%1 のリンク</translation>
    </message>
    <message>
      <source>%1 must end in .csv or .xlsx.</source>
      <translation>%1 の拡張子は .csv か .xlsx にしてください。</translation>
    </message>
    <message>
      <source>%1 must list six numbers: five attacks and the recovery.</source>
      <translation>%1 には、5 色の攻撃力と回復力の 6 つの数を並べてください。</translation>
    </message>
    <message>
      <source>%1 of %2 correct</source>
      <translation>%2 人中 %1 人が正解</translation>
    </message>
    <message>
      <source>%1 of random boards hold a combo.</source>
      <translation>ランダムな盤面の %1 にコンボがあります。</translation>
    </message>
    <message>
      <source>%1 to %2</source>
      <translation>%1 ～ %2</translation>
    </message>
    <message>
      <source>%1 was graded. %2 also has phases, but they were not graded.</source>
      <translation>%1 を採点しました。%2 にもフェーズがありますが、そちらは採点していません。</translation>
    </message>
    <message>
      <source>%1 with no code</source>
      <translation>コードなし %1 人</translation>
    </message>
    <message>
      <source>%1 · step %2 of %3</source>
      <translation>%1 · ステップ %2 / %3</translation>
    </message>
    <message>
      <source>%1 → %2 at step %3, %4</source>
      <translation>%1 → %2（ステップ %3、%4）</translation>
    </message>
    <message>
      <source>%1, %2, %3 colours, seed %4</source>
      <translation>%1、%2、%3 色、シード %4</translation>
    </message>
    <message>
      <source>%1, %2×</source>
      <translation>%1・%2 倍速</translation>
    </message>
    <message>
      <source>%1, if %2</source>
      <translation>%1（条件: %2）</translation>
    </message>
    <message>
      <source>%1, wave %2</source>
      <translation>%1、ウェーブ %2</translation>
    </message>
    <message>
      <source>%1: %2, expected %3</source>
      <translation>%1: %2、期待値は %3</translation>
    </message>
    <message>
      <source>%1: answer key</source>
      <translation>%1: 解答</translation>
    </message>
    <message>
      <source>%1: give each group of one colour a number.</source>
      <translation>「%1」: 同じ色のグループごとに番号を付けます。</translation>
    </message>
    <message>
      <source>%1: number the groups of %2 or more, from the bottom left.</source>
      <translation>「%1」: %2 個以上のグループに、左下から番号を付けます。</translation>
    </message>
    <message>
      <source>%1: worksheet</source>
      <translation>%1: ワークシート</translation>
    </message>
    <message>
      <source>%1: write the size of each cell's group.</source>
      <translation>「%1」: 各セルのグループの大きさを書きます。</translation>
    </message>
    <message>
      <source>&amp;Board</source>
      <translation>盤面(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>編集(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Export</source>
      <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>新規(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>開く(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>終了(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Run</source>
      <translation>実行(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>保存(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Teach</source>
      <translation>授業(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>表示(&amp;V)</translation>
    </message>
    <message>
      <source>, and then </source>
      <translation>、続いて </translation>
    </message>
    <message>
      <source>, on %1,</source>
      <extracomment>Follows the name of a cell or a row.</extracomment>
      <translation>（%1）</translation>
    </message>
    <message>
      <source>, or </source>
      <translation>、または </translation>
    </message>
    <message>
      <source>--from (step %1) comes after --to (step %2).</source>
      <translation>--from（ステップ %1）が --to（ステップ %2）より後になっています。</translation>
    </message>
    <message>
      <source>--json needs --code.</source>
      <translation>--json には --code が必要です。</translation>
    </message>
    <message>
      <source>--key must name another file than -o.</source>
      <translation>--key には -o と別のファイルを指定してください。</translation>
    </message>
    <message>
      <source>--level has no effect on your own boards.</source>
      <translation>--level は自分の盤面には効果がありません。</translation>
    </message>
    <message>
      <source>0 is an empty cell</source>
      <translation>0 は空のセル</translation>
    </message>
    <message>
      <source>0 is fire</source>
      <translation>0 は火</translation>
    </message>
    <message>
      <source>1 combo</source>
      <translation>1 コンボ</translation>
    </message>
    <message>
      <source>1 for the first choice, 2 for the second…</source>
      <translation>最初の選択肢なら 1、次なら 2…</translation>
    </message>
    <message>
      <source>16: the author's eight round trips</source>
      <translation>16: 作者の 8 往復</translation>
    </message>
    <message>
      <source>3 to 16 columns and 6 to 26 visible rows</source>
      <translation>3～16 列、見える行が 6～26 行</translation>
    </message>
    <message>
      <source>3: the author's first try</source>
      <translation>3: 作者の最初の試み</translation>
    </message>
    <message>
      <source>3x3 to 9x9</source>
      <translation>3x3～9x9</translation>
    </message>
    <message>
      <source>A %1 link holds a %2 board, but the rules are set to %3.</source>
      <translation>%1 のリンクは %2 の盤面ですが、ルールは %3 に設定されています。</translation>
    </message>
    <message>
      <source>A .bas, .xlsm or .py file with your own phases, or with an adapter for your game. Repeat the option for several modules. Python code can do anything that you can do on this computer.</source>
      <translation>自分のフェーズか、ゲームのアダプターを書いたファイル（.bas、.xlsm、.py）。モジュールが複数あれば、繰り返して指定します。Python のコードは、このコンピューターであなたができることを何でも実行できます。</translation>
    </message>
    <message>
      <source>A board needs a name.</source>
      <translation>盤面には名前が必要です。</translation>
    </message>
    <message>
      <source>A breakpoint is on "%1", which is not a cell of any layer.</source>
      <translation>ブレークポイントの位置「%1」は、どのレイヤーのセルでもありません。</translation>
    </message>
    <message>
      <source>A breakpoint needs a "phase", a "line" or a "cell".</source>
      <translation>ブレークポイントには "phase"、"line"、"cell" のいずれかが必要です。</translation>
    </message>
    <message>
      <source>A cell of Excel holds %L1 characters, so the notes of these boards were cut short: %2.</source>
      <translation>Excel のセルには %L1 文字までしか入らないため、次の盤面のメモを途中で切りました: %2。</translation>
    </message>
    <message>
      <source>A cell of row %1</source>
      <translation>%1 行目のセル</translation>
    </message>
    <message>
      <source>A chain of %1</source>
      <translation>%1 連鎖</translation>
    </message>
    <message>
      <source>A choice</source>
      <translation>選択式</translation>
    </message>
    <message>
      <source>A condition, such as "combos &gt;= 3 and D13 == fire". You can compare combos, waves, cleared, score, largest, swaps and cells, or use the word wrong. Join the parts with and, or, not and brackets.</source>
      <translation>「combos &gt;= 3 and D13 == fire」のような条件。combos、waves、cleared、score、largest、swaps、セルを比べるか、wrong と書きます。and、or、not とかっこでつなげます。</translation>
    </message>
    <message>
      <source>A digit or letter</source>
      <translation>数字または文字</translation>
    </message>
    <message>
      <source>A document or lesson can be at most 16 MiB. Keep some boards or notes in another document.</source>
      <translation>ドキュメントとレッスンは 16 MiB までです。一部の盤面やメモを別のドキュメントに移してください。</translation>
    </message>
    <message>
      <source>A folder for your programs</source>
      <translation>プログラムを保存するフォルダー</translation>
    </message>
    <message>
      <source>A folder…</source>
      <translation>フォルダー…</translation>
    </message>
    <message>
      <source>A group is cleared when it has %1 or more cells.</source>
      <translation>%1 個以上のグループが消えます。</translation>
    </message>
    <message>
      <source>A handout is made from a whole lesson. For a run, use the format pdf.</source>
      <translation>配布資料はレッスン全体から作ります。実行を書き出すには、形式 pdf を使ってください。</translation>
    </message>
    <message>
      <source>A layer is a list of rows. board[0][0] is %1, the top left, and board[%2][%3] the bottom right. An empty cell is 0.</source>
      <translation>レイヤーは行のリストです。board[0][0] が左上の %1、board[%2][%3] が右下です。空のセルは 0 です。</translation>
    </message>
    <message>
      <source>A lesson has its own settings, so the options have no effect.</source>
      <translation>レッスンには独自の設定があるため、オプションは効果がありません。</translation>
    </message>
    <message>
      <source>A lesson or a document of yours…</source>
      <translation>自分のレッスンやドキュメント…</translation>
    </message>
    <message>
      <source>A line to send after the board. It can use the same names.</source>
      <translation>盤面の後に送る行。{rows} なども同じように使えます。</translation>
    </message>
    <message>
      <source>A line to send before the board. {rows}, {cols} and {min} are replaced by their values.</source>
      <translation>盤面の前に送る行。{rows}、{cols}、{min} に値が入ります。</translation>
    </message>
    <message>
      <source>A number</source>
      <translation>数</translation>
    </message>
    <message>
      <source>A page for</source>
      <translation>ページの単位</translation>
    </message>
    <message>
      <source>A picture</source>
      <translation>画像</translation>
    </message>
    <message>
      <source>A picture of %1 by %2 pixels is too large. Choose a smaller scale or fewer panels.</source>
      <translation>%1 × %2 ピクセルの画像は大きすぎます。倍率を下げるか、パネルを減らしてください。</translation>
    </message>
    <message>
      <source>A picture of other panels…</source>
      <translation>パネルを選んだ画像…</translation>
    </message>
    <message>
      <source>A script is checked only by its answer, so you cannot use --expect phases.</source>
      <translation>スクリプトは答えで判定するので、--expect に phases は指定できません。</translation>
    </message>
    <message>
      <source>A small board that two-pass gets wrong</source>
      <translation>two-pass が間違える小さな盤面</translation>
    </message>
    <message>
      <source>A spreadsheet-style debugger for match-puzzle algorithms. It follows two hobbyists' articles, credited in the manual, and has no connection with the makers of either game.</source>
      <translation>マッチパズルのアルゴリズムのための、表計算ふうのデバッガーです。マニュアルに記載した 2 人の愛好家の記事に基づいており、どちらのゲームの制作元とも関係はありません。</translation>
    </message>
    <message>
      <source>A suite of boards</source>
      <translation>盤面の一覧</translation>
    </message>
    <message>
      <source>A web page</source>
      <translation>ウェブページ</translation>
    </message>
    <message>
      <source>A whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>A workbook</source>
      <translation>Excel ブック</translation>
    </message>
    <message>
      <source>A workbook cannot hold %1. A ComboSheet document keeps everything.</source>
      <translation>ブックに保存すると、%1が失われます。ComboSheet ドキュメントならすべて残ります。</translation>
    </message>
    <message>
      <source>A workbook holds at most 5,000 boards, with 500,000 cells in all. Export these as json.</source>
      <translation>ブックに入るのは 5,000 個の盤面、合計 500,000 セルまでです。json でエクスポートしてください。</translation>
    </message>
    <message>
      <source>A worksheet holds at most %1 boards.</source>
      <translation>ワークシートに入る盤面は %1 個までです。</translation>
    </message>
    <message>
      <source>A zip for Moodle</source>
      <translation>Moodle 用の zip</translation>
    </message>
    <message>
      <source>A zip…</source>
      <translation>zip…</translation>
    </message>
    <message>
      <source>Abandon it and quit</source>
      <translation>中止して終了</translation>
    </message>
    <message>
      <source>About ComboSheet</source>
      <translation>ComboSheet について</translation>
    </message>
    <message>
      <source>Actual result</source>
      <translation>実際の結果</translation>
    </message>
    <message>
      <source>Actual:</source>
      <translation>実際の値:</translation>
    </message>
    <message>
      <source>Add --digits from-one if it is empty, or --digits from-zero if it is fire.</source>
      <translation>空なら --digits from-one、火なら --digits from-zero を付けてください。</translation>
    </message>
    <message>
      <source>Add a breakpoint…</source>
      <translation>ブレークポイントを追加…</translation>
    </message>
    <message>
      <source>Add a page at this moment</source>
      <translation>この時点にページを追加</translation>
    </message>
    <message>
      <source>Add board</source>
      <translation>盤面を追加</translation>
    </message>
    <message>
      <source>Add the failing board</source>
      <translation>失敗した盤面を追加</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>追加…</translation>
    </message>
    <message>
      <source>After the fall</source>
      <translation>落下後</translation>
    </message>
    <message>
      <source>Agree: %1. Differ: %2. Nothing expected: %3.</source>
      <translation>一致: %1。不一致: %2。期待値なし: %3。</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>すべてのファイル (*)</translation>
    </message>
    <message>
      <source>All lessons</source>
      <translation>レッスン一覧</translation>
    </message>
    <message>
      <source>All the waves are played by %1.</source>
      <translation>ウェーブは %1 が最後まで進めます。</translation>
    </message>
    <message>
      <source>Also count how often this grouping method is wrong.</source>
      <translation>このグループ分けの方法が間違える割合も数えます。</translation>
    </message>
    <message>
      <source>Also expect the final board that is shown on the right</source>
      <translation>最後の盤面が右のとおりになることも期待する</translation>
    </message>
    <message>
      <source>An easy board has one plain combo. A hard one has three or more, and one of them is large.</source>
      <translation>easy は単純なコンボが 1 つの盤面、hard は大きなものを含めて 3 コンボ以上の盤面です。</translation>
    </message>
    <message>
      <source>An export is still under way.</source>
      <translation>エクスポートがまだ終わっていません。</translation>
    </message>
    <message>
      <source>Animate</source>
      <translation>自動で進める</translation>
    </message>
    <message>
      <source>Animated GIF</source>
      <translation>アニメーション GIF</translation>
    </message>
    <message>
      <source>Another board</source>
      <translation>別の盤面</translation>
    </message>
    <message>
      <source>Another board is already called "%1".</source>
      <translation>「%1」という盤面はすでにあります。</translation>
    </message>
    <message>
      <source>Another export is under way. Wait for it, or cancel it.</source>
      <translation>別のエクスポートを実行中です。終わるまで待つか、キャンセルしてください。</translation>
    </message>
    <message>
      <source>Another number…</source>
      <translation>ほかの回数…</translation>
    </message>
    <message>
      <source>Another program has changed %1, which has unsaved edits here.</source>
      <translation>ほかのプログラムが %1 を変更しました。ここには未保存の編集があります。</translation>
    </message>
    <message>
      <source>Another program has changed %1.</source>
      <translation>ほかのプログラムが %1 を変更しました。</translation>
    </message>
    <message>
      <source>Another program has changed %1. Replacing it loses those changes.</source>
      <translation>ほかのプログラムが %1 を変更しました。置き換えると、その変更は失われます。</translation>
    </message>
    <message>
      <source>Another program has saved %1 since ComboSheet wrote it, or it comes from an earlier version. Saving over it could lose what was added there, such as formulas, colours or sheets.</source>
      <translation>%1 は、ComboSheet が書き出したあとで別のプログラムが保存したか、以前のバージョンで作られたものです。上書きすると、そこで加えた数式や色、シートが失われることがあります。</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>答え</translation>
    </message>
    <message>
      <source>Answer key</source>
      <translation>解答</translation>
    </message>
    <message>
      <source>Are not sent</source>
      <translation>送らない</translation>
    </message>
    <message>
      <source>Arrows, Tab, Enter</source>
      <translation>矢印キー、Tab、Enter</translation>
    </message>
    <message>
      <source>As CSV…</source>
      <translation>CSV として…</translation>
    </message>
    <message>
      <source>As a zip for Moodle…</source>
      <translation>Moodle 用の zip として…</translation>
    </message>
    <message>
      <source>As an Excel workbook…</source>
      <translation>Excel ブックとして…</translation>
    </message>
    <message>
      <source>As published</source>
      <translation>元記事のとおり</translation>
    </message>
    <message>
      <source>As web pages in a folder…</source>
      <translation>ウェブページとしてフォルダーに…</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>問題文</translation>
    </message>
    <message>
      <source>At the end</source>
      <translation>終了時</translation>
    </message>
    <message>
      <source>At the start</source>
      <translation>最初の盤面</translation>
    </message>
    <message>
      <source>At the start only the board is filled in. Add --at Count to see the first wave's layers.</source>
      <translation>開始時点で埋まっているのは盤面だけです。最初のウェーブのレイヤーを見るには --at Count を付けてください。</translation>
    </message>
    <message>
      <source>Attack and recovery</source>
      <translation>攻撃力と回復力</translation>
    </message>
    <message>
      <source>Attack and recovery…</source>
      <translation>攻撃力と回復力…</translation>
    </message>
    <message>
      <source>Attack: %1</source>
      <translation>攻撃力: %1</translation>
    </message>
    <message>
      <source>BOARD is a file, a share link, rows such as BGL/RRR, or - for standard input.</source>
      <translation>BOARD には、ファイル、-（標準入力）、共有リンク、または BGL/RRR のような行の並びを指定します。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Back a group or pass</source>
      <translation>前のグループや走査</translation>
    </message>
    <message>
      <source>Back a phase</source>
      <translation>前のフェーズ</translation>
    </message>
    <message>
      <source>Back a step</source>
      <translation>1 ステップ戻る</translation>
    </message>
    <message>
      <source>Back into</source>
      <translation>ステップインで戻る</translation>
    </message>
    <message>
      <source>Back out</source>
      <translation>ステップアウトで戻る</translation>
    </message>
    <message>
      <source>Back over</source>
      <translation>ステップオーバーで戻る</translation>
    </message>
    <message>
      <source>Back to writing</source>
      <translation>編集に戻る</translation>
    </message>
    <message>
      <source>Backwards</source>
      <translation>戻る</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>盤面</translation>
    </message>
    <message>
      <source>Board %1</source>
      <translation>盤面 %1</translation>
    </message>
    <message>
      <source>Board: %1</source>
      <translation>盤面: %1</translation>
    </message>
    <message>
      <source>Boards</source>
      <translation>盤面数</translation>
    </message>
    <message>
      <source>Boards and code</source>
      <translation>盤面とコード</translation>
    </message>
    <message>
      <source>Boards by combos:</source>
      <translation>コンボ数別の盤面数:</translation>
    </message>
    <message>
      <source>Boards found</source>
      <translation>見つかった盤面</translation>
    </message>
    <message>
      <source>Boards in it: %1.</source>
      <translation>盤面の数: %1。</translation>
    </message>
    <message>
      <source>Boards passed before that: %1</source>
      <translation>それまでに正解した盤面: %1</translation>
    </message>
    <message>
      <source>Boards to use</source>
      <translation>使う盤面</translation>
    </message>
    <message>
      <source>Boards with gaps were left out.</source>
      <translation>空きのある盤面は除きました。</translation>
    </message>
    <message>
      <source>Boards with garbage were left out.</source>
      <translation>おじゃまのある盤面は除きました。</translation>
    </message>
    <message>
      <source>Boards: %1</source>
      <translation>盤面数: %1</translation>
    </message>
    <message>
      <source>Break when this cell changes</source>
      <translation>このセルが変わったら止める</translation>
    </message>
    <message>
      <source>Breakpoint</source>
      <translation>ブレークポイント</translation>
    </message>
    <message>
      <source>Breakpoint on this line</source>
      <translation>この行にブレークポイント</translation>
    </message>
    <message>
      <source>Breakpoint with a condition…</source>
      <translation>条件付きブレークポイント…</translation>
    </message>
    <message>
      <source>Breakpoints</source>
      <translation>ブレーク</translation>
    </message>
    <message>
      <source>Browse…</source>
      <translation>参照…</translation>
    </message>
    <message>
      <source>Build</source>
      <translation>作成</translation>
    </message>
    <message>
      <source>Built in: %1</source>
      <translation>組み込み: %1</translation>
    </message>
    <message>
      <source>But how the game finds and clears matches was not checked, because the adapter has no `count_delete`.</source>
      <translation>ただし、アダプターに `count_delete` がないので、そろった所を探して消す処理はチェックしていません。</translation>
    </message>
    <message>
      <source>C++ literals</source>
      <translation>C++ リテラル</translation>
    </message>
    <message>
      <source>Calls</source>
      <translation>呼び出し</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>キャンセル</translation>
    </message>
    <message>
      <source>Cancel what you typed</source>
      <translation>入力を取り消す</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>キャンセルしました。</translation>
    </message>
    <message>
      <source>Cannot make the workbook in the temporary folder: %1</source>
      <translation>一時フォルダーにブックを作成できません: %1</translation>
    </message>
    <message>
      <source>Cannot read %1: %2.</source>
      <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
      <source>Cannot start “%1”. Check that it exists and may be run; a program in the current folder needs ./ in front. The system says: %2</source>
      <translation>「%1」を起動できません。存在して実行できるか確認してください。現在のフォルダーのプログラムには先頭に ./ が必要です。システムのメッセージ: %2</translation>
    </message>
    <message>
      <source>Cannot write %1 under %2: %3</source>
      <translation>%2 の下に %1 を書けません: %3</translation>
    </message>
    <message>
      <source>Cannot write %1: %2.</source>
      <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
      <source>Cannot write in %1: %2</source>
      <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
      <source>Cannot write to standard output: %1.</source>
      <translation>標準出力に書き込めません: %1。</translation>
    </message>
    <message>
      <source>Cell</source>
      <translation>セル</translation>
    </message>
    <message>
      <source>Cell %1 is "%2", which --letters %3 does not make a %4 cell.</source>
      <translation>セル %1 は「%2」です。--letters %3 では %4 のセルになりません。</translation>
    </message>
    <message>
      <source>Cell %1 is "%2". A %3 cell is one of %4, a colour's number or name, or . for empty.</source>
      <translation>セル %1 は「%2」です。%3 のセルは %4 のいずれか、色の番号か名前、または空を表す . です。</translation>
    </message>
    <message>
      <source>Cell %1 is "%2". It must be a colour's number, one of %3, or blank.</source>
      <translation>セル %1 は「%2」です。色の番号、%3 のどれか、または空白にしてください。</translation>
    </message>
    <message>
      <source>Cells</source>
      <translation>セル</translation>
    </message>
    <message>
      <source>Cells as</source>
      <translation>セルの表記</translation>
    </message>
    <message>
      <source>Cells of one colour that share a side are in one group.</source>
      <translation>辺で接する同じ色のセルは、1 つのグループです。</translation>
    </message>
    <message>
      <source>Cells of one colour that share a side or a corner are in one group.</source>
      <translation>辺か角で接している同じ色のセルは、同じグループになります。</translation>
    </message>
    <message>
      <source>Cells read</source>
      <translation>読んだセル</translation>
    </message>
    <message>
      <source>Cells replaced: %1.</source>
      <translation>%1 個のセルを置換しました。</translation>
    </message>
    <message>
      <source>Cells that differ: %1</source>
      <translation>異なるセル: %1</translation>
    </message>
    <message>
      <source>Cells that touch at a corner join too.</source>
      <translation>角で接していても同じコンボです。</translation>
    </message>
    <message>
      <source>Cells where the pasted grid differs: %1. The first is %2, where it has %3.</source>
      <translation>貼り付けた表と異なるセル: %1 個。最初は %2 で、貼り付けた値は %3 です。</translation>
    </message>
    <message>
      <source>Cells where the results differ: %1. They are highlighted when a method finishes.</source>
      <translation>結果が違うセルは %1 個です。実行を終えた側で強調されます。</translation>
    </message>
    <message>
      <source>Cells written</source>
      <translation>書いたセル</translation>
    </message>
    <message>
      <source>Cells(%1, %2) is %3, the board's top left: row, then column. The columns are %2 to %4. An empty cell is blank, which equals 0.</source>
      <translation>Cells(%1, %2) が盤面の左上 %3 です（行、列の順）。列は %2～%4 です。空のセルは空白で、0 と等しくなります。</translation>
    </message>
    <message>
      <source>Chain %1</source>
      <translation>%1 連鎖</translation>
    </message>
    <message>
      <source>Chain %1: %2</source>
      <translation>%1 連鎖目: %2</translation>
    </message>
    <message>
      <source>Change breakpoints</source>
      <translation>ブレークポイントの変更</translation>
    </message>
    <message>
      <source>Change method</source>
      <translation>方法の変更</translation>
    </message>
    <message>
      <source>Change seed</source>
      <translation>シードの変更</translation>
    </message>
    <message>
      <source>Change the board</source>
      <translation>盤面を変更</translation>
    </message>
    <message>
      <source>Change the expected numbers here, and change a board on its own sheet. To add a board, copy a sheet. Then open this file in ComboSheet.</source>
      <translation>期待する数はここで、盤面はそれぞれのシートで変更します。シートをコピーすると盤面が増えます。その後、このファイルを ComboSheet で開いてください。</translation>
    </message>
    <message>
      <source>Change the refill</source>
      <translation>補充の変更</translation>
    </message>
    <message>
      <source>Change the rules</source>
      <translation>ルールの変更</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>答え合わせ</translation>
    </message>
    <message>
      <source>Check a program</source>
      <translation>プログラムをチェック</translation>
    </message>
    <message>
      <source>Check a program…</source>
      <translation>プログラムをチェック…</translation>
    </message>
    <message>
      <source>Check again with %1</source>
      <translation>%1 でもう一度チェック</translation>
    </message>
    <message>
      <source>Check my %1</source>
      <translation>%1 をチェック</translation>
    </message>
    <message>
      <source>Check on many boards</source>
      <translation>たくさんの盤面でチェック</translation>
    </message>
    <message>
      <source>Checking</source>
      <translation>チェック中</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>チェック中…</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>選択肢</translation>
    </message>
    <message>
      <source>Choose a lesson first.</source>
      <translation>先にレッスンを選んでください。</translation>
    </message>
    <message>
      <source>Choose a number, then tap the cells that get it.</source>
      <translation>番号を選び、その番号を付けるセルをタップします。</translation>
    </message>
    <message>
      <source>Choose another method, or read another phase</source>
      <translation>別の方法を選んだり、別のフェーズを読んだりできます</translation>
    </message>
    <message>
      <source>Choose at least one grid to fill in.</source>
      <translation>記入する表を 1 つ以上選んでください。</translation>
    </message>
    <message>
      <source>Choose at least one panel.</source>
      <translation>パネルを 1 つ以上選んでください。</translation>
    </message>
    <message>
      <source>Choose the zip or the folder that holds your students' work.</source>
      <translation>生徒の提出物が入っている zip かフォルダーを選んでください。</translation>
    </message>
    <message>
      <source>Choose what to measure, then press Measure.</source>
      <translation>測定する内容を選んで、「測定」を押してください。</translation>
    </message>
    <message>
      <source>Choose your program</source>
      <translation>プログラムの選択</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>クラス</translation>
    </message>
    <message>
      <source>Click a mistake to see it on the smallest board that shows it.</source>
      <translation>間違いをクリックすると、それが起きるいちばん小さな盤面を開きます。</translation>
    </message>
    <message>
      <source>Click beside a line of code, or right-click a cell or a phase. The run then stops there.</source>
      <translation>コードの行の左をクリックするか、セルやフェーズを右クリックしてください。実行がそこで止まるようになります。</translation>
    </message>
    <message>
      <source>Click cells on the sheet to circle them</source>
      <translation>シートのセルをクリックして囲みます</translation>
    </message>
    <message>
      <source>Click or drag over cells, or use the arrows and Space. Press Ctrl+Enter to check.</source>
      <translation>セルをクリックかドラッグするか、矢印キーと Space を使います。Ctrl+Enter で答え合わせします。</translation>
    </message>
    <message>
      <source>Click or drag to give the chosen number, or type digits. Press Ctrl+Enter to check.</source>
      <translation>クリックかドラッグで選んだ番号を付けるか、数字を入力します。Ctrl+Enter で答え合わせします。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Close anyway</source>
      <translation>それでも閉じる</translation>
    </message>
    <message>
      <source>Close the file</source>
      <translation>ファイルを閉じる</translation>
    </message>
    <message>
      <source>Code</source>
      <translation>コード</translation>
    </message>
    <message>
      <source>Colours</source>
      <translation>色</translation>
    </message>
    <message>
      <source>Colours in the deal and refill</source>
      <translation>生成と補充に使う色の数</translation>
    </message>
    <message>
      <source>Colours to fall</source>
      <translation>落とす色</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>列数</translation>
    </message>
    <message>
      <source>Combo %1</source>
      <translation>%1 コンボ</translation>
    </message>
    <message>
      <source>ComboSheet cannot try out the procedures of a game in VBA. Fill in the draft's blanks to say where your board is, and which of your procedures to call.</source>
      <translation>VBA のゲームは自動では調べられません。下書きの空欄に、盤面の場所と、呼び出すプロシージャを書いてください。</translation>
    </message>
    <message>
      <source>ComboSheet document</source>
      <translation>ComboSheet ドキュメント</translation>
    </message>
    <message>
      <source>ComboSheet does not know links to "%1", and fetches nothing. It reads links of: %2.</source>
      <translation>ComboSheet は「%1」へのリンクに対応しておらず、通信も行いません。読めるリンク: %2。</translation>
    </message>
    <message>
      <source>ComboSheet for Windows cannot write that format. It can write PNG, PDF and web pages.</source>
      <translation>Windows 版の ComboSheet はその形式を書き出せません。PNG、PDF、ウェブページは書き出せます。</translation>
    </message>
    <message>
      <source>ComboSheet stopped with unsaved work in "%1", on %2. Cancel keeps it for next time.</source>
      <translation>ComboSheet は %2 に、「%1」の作業を保存しないまま終了しました。キャンセルすると次回まで残します。</translation>
    </message>
    <message>
      <source>Combos</source>
      <translation>コンボ</translation>
    </message>
    <message>
      <source>Combos %1, waves %2</source>
      <translation>%1 コンボ、%2 ウェーブ</translation>
    </message>
    <message>
      <source>Combos %1: %L2 (%3)</source>
      <translation>%1 コンボ: %L2（%3）</translation>
    </message>
    <message>
      <source>Combos on random boards</source>
      <translation>ランダムな盤面のコンボ数</translation>
    </message>
    <message>
      <source>Combos so far</source>
      <translation>ここまでのコンボ</translation>
    </message>
    <message>
      <source>Combos so far: %1</source>
      <translation>ここまで %1 コンボ</translation>
    </message>
    <message>
      <source>Combos: %1</source>
      <translation>コンボ: %1</translation>
    </message>
    <message>
      <source>Combos: %1  Chains: %2  Erased: %3</source>
      <translation>コンボ: %1  連鎖: %2  消去: %3</translation>
    </message>
    <message>
      <source>Comma-separated values</source>
      <translation>カンマ区切り</translation>
    </message>
    <message>
      <source>Command</source>
      <translation>コマンド</translation>
    </message>
    <message>
      <source>Command-line options</source>
      <translation>コマンドラインのオプション</translation>
    </message>
    <message>
      <source>Commands, each with its own --help:</source>
      <translation>コマンド（それぞれに --help があります）:</translation>
    </message>
    <message>
      <source>Comment or uncomment</source>
      <translation>コメントにする／戻す</translation>
    </message>
    <message>
      <source>Compare methods</source>
      <translation>方法を比較</translation>
    </message>
    <message>
      <source>Compare methods…</source>
      <translation>方法を比較…</translation>
    </message>
    <message>
      <source>Compare your own program's answers with ComboSheet's.</source>
      <translation>自分のプログラムの答えを、ComboSheet の答えと比べます。</translation>
    </message>
    <message>
      <source>Compares your program's answers with ComboSheet's. If it gets a board wrong, you are shown a small board with the same mistake.</source>
      <translation>自分のプログラムの答えを ComboSheet の答えと比べます。間違いがあれば、同じ間違いが起きる小さな盤面を示します。</translation>
    </message>
    <message>
      <source>Complete the name</source>
      <translation>名前を補完</translation>
    </message>
    <message>
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Contents</source>
      <translation>目次</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>続ける</translation>
    </message>
    <message>
      <source>Continue backwards</source>
      <translation>前のブレークポイントまで戻る</translation>
    </message>
    <message>
      <source>Continue to a breakpoint</source>
      <translation>ブレークポイントまで続行</translation>
    </message>
    <message>
      <source>Copied a picture.</source>
      <translation>画像をコピーしました。</translation>
    </message>
    <message>
      <source>Copied: %1.</source>
      <translation>コピーしました: %1。</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>コピー</translation>
    </message>
    <message>
      <source>Copy as</source>
      <translation>形式を選んでコピー</translation>
    </message>
    <message>
      <source>Copy the start</source>
      <translation>開始時をコピー</translation>
    </message>
    <message>
      <source>Copy this board to my document</source>
      <translation>この盤面を自分のドキュメントへ</translation>
    </message>
    <message>
      <source>Correct after another try</source>
      <translation>やり直して正解</translation>
    </message>
    <message>
      <source>Correct on %1.</source>
      <translation>%1で正しく動きました。</translation>
    </message>
    <message>
      <source>Correct on this board. Try others too.</source>
      <translation>この盤面では正解です。ほかの盤面も試しましょう。</translation>
    </message>
    <message>
      <source>Correct the first time</source>
      <translation>1 回で正解</translation>
    </message>
    <message>
      <source>Correct. %1</source>
      <translation>正解です。%1</translation>
    </message>
    <message>
      <source>Correct: %1</source>
      <translation>正解: %1</translation>
    </message>
    <message>
      <source>Count like any row</source>
      <translation>ほかの行と同じに扱う</translation>
    </message>
    <message>
      <source>Count the reads and writes</source>
      <translation>読み書きの回数を表示</translation>
    </message>
    <message>
      <source>Counting the frames…</source>
      <translation>コマを数えています…</translation>
    </message>
    <message>
      <source>Ctrl+arrows</source>
      <translation>Ctrl+矢印</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>切り取り</translation>
    </message>
    <message>
      <source>DIFFERS</source>
      <translation>不一致</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>ダーク</translation>
    </message>
    <message>
      <source>Deal</source>
      <translation>生成</translation>
    </message>
    <message>
      <source>Deal a random board</source>
      <translation>ランダムな盤面を生成</translation>
    </message>
    <message>
      <source>Deal the boards this way, and count those left with a combo.</source>
      <translation>この方法で盤面を生成し、コンボが残ったものを数えます。</translation>
    </message>
    <message>
      <source>Deals random boards, and prints one on each line.</source>
      <translation>ランダムな盤面を生成し、1 行に 1 つずつ出力します。</translation>
    </message>
    <message>
      <source>Deals that hold a combo: %1</source>
      <translation>生成した直後にコンボがある盤面: %1</translation>
    </message>
    <message>
      <source>Dealt</source>
      <translation>生成した盤面</translation>
    </message>
    <message>
      <source>Dealt again</source>
      <translation>生成し直し</translation>
    </message>
    <message>
      <source>Default methods</source>
      <translation>既定の方法</translation>
    </message>
    <message>
      <source>Delete board</source>
      <translation>盤面を削除</translation>
    </message>
    <message>
      <source>Delete the selected boards</source>
      <translation>選択した盤面を削除</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>破棄</translation>
    </message>
    <message>
      <source>Discard changes</source>
      <translation>変更を破棄</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>閉じる</translation>
    </message>
    <message>
      <source>Drag a piece onto its neighbour to swap them. By keyboard, go to a piece with the arrows, press Space, and then an arrow. H shows a piece that can be swapped.</source>
      <translation>ピースを隣へドラッグすると入れ替わります。キーボードでは、矢印キーでピースを選び、スペースキーを押してから、もう一度矢印キーを押します。H キーで、入れ替えられるピースが分かります。</translation>
    </message>
    <message>
      <source>Drag an orb along any path, and let go. By keyboard, go to an orb with the arrows, and press Space to pick it up and to let go.</source>
      <translation>ドロップを好きな道筋でドラッグして、離します。キーボードでは、矢印キーでドロップを選び、スペースキーでつかんだり離したりします。</translation>
    </message>
    <message>
      <source>Drag the pieces, paint with a colour, or use the letter keys and Delete. Press Ctrl+Enter to check.</source>
      <translation>ピースをドラッグするか、色を選んで塗るか、文字キーと Delete で入力します。Ctrl+Enter で答え合わせします。</translation>
    </message>
    <message>
      <source>Duplicate board</source>
      <translation>盤面を複製</translation>
    </message>
    <message>
      <source>Each part of "code" needs a "name" without a folder, such as mine.bas.</source>
      <translation>"code" の各要素には、mine.bas のような、フォルダーを含まない "name" が必要です。</translation>
    </message>
    <message>
      <source>Each student's page is now in %1.</source>
      <translation>全員のページを %1 に書き出しました。</translation>
    </message>
    <message>
      <source>Earlier versions</source>
      <translation>以前の版</translation>
    </message>
    <message>
      <source>Earlier versions…</source>
      <translation>以前の版…</translation>
    </message>
    <message>
      <source>Easy boards</source>
      <translation>やさしい盤面</translation>
    </message>
    <message>
      <source>Edit a lesson file…</source>
      <translation>レッスンのファイルを編集…</translation>
    </message>
    <message>
      <source>Edit code</source>
      <translation>コードの編集</translation>
    </message>
    <message>
      <source>Edit notes</source>
      <translation>メモの編集</translation>
    </message>
    <message>
      <source>Edit the cell</source>
      <translation>セルを編集</translation>
    </message>
    <message>
      <source>Edit the expected result…</source>
      <translation>期待する結果を編集…</translation>
    </message>
    <message>
      <source>Edit the lesson</source>
      <translation>レッスンの編集</translation>
    </message>
    <message>
      <source>Edit this lesson</source>
      <translation>このレッスンを編集</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>編集…</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空にする</translation>
    </message>
    <message>
      <source>Empty cells</source>
      <translation>セルを空にする</translation>
    </message>
    <message>
      <source>Empty the board</source>
      <translation>盤面を空にする</translation>
    </message>
    <message>
      <source>Empty the selection</source>
      <translation>選択範囲を空にする</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>文字コード</translation>
    </message>
    <message>
      <source>Enter, arrows, Enter</source>
      <translation>Enter、矢印キー、Enter</translation>
    </message>
    <message>
      <source>Every cell is correct.</source>
      <translation>すべてのセルが正解です。</translation>
    </message>
    <message>
      <source>Every phase</source>
      <translation>すべてのフェーズ</translation>
    </message>
    <message>
      <source>Example:</source>
      <translation>例:</translation>
    </message>
    <message>
      <source>Examples</source>
      <translation>例</translation>
    </message>
    <message>
      <source>Excel workbook</source>
      <translation>Excel ブック</translation>
    </message>
    <message>
      <source>Expect the answer after at most this many waves.</source>
      <translation>最大でこのウェーブ数まで進めた答えを期待します。</translation>
    </message>
    <message>
      <source>Expect this</source>
      <translation>これを期待値にする</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>期待値</translation>
    </message>
    <message>
      <source>Expected at the end</source>
      <translation>期待する最後の盤面</translation>
    </message>
    <message>
      <source>Expected final board</source>
      <translation>期待する最後の盤面</translation>
    </message>
    <message>
      <source>Expected result</source>
      <translation>期待する結果</translation>
    </message>
    <message>
      <source>Expected:</source>
      <translation>期待値:</translation>
    </message>
    <message>
      <source>Expected: %1</source>
      <translation>期待値: %1</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>エクスポート</translation>
    </message>
    <message>
      <source>Export a lesson</source>
      <translation>レッスンのエクスポート</translation>
    </message>
    <message>
      <source>Export a lesson…</source>
      <translation>レッスンをエクスポート…</translation>
    </message>
    <message>
      <source>Export all</source>
      <translation>すべてエクスポート</translation>
    </message>
    <message>
      <source>Export these %1</source>
      <translation>この %1 個をエクスポート</translation>
    </message>
    <message>
      <source>Exported %1.</source>
      <translation>%1 をエクスポートしました。</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>エクスポート中</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>エクスポート…</translation>
    </message>
    <message>
      <source>Extra: %1</source>
      <translation>おまけ: %1</translation>
    </message>
    <message>
      <source>F2, double click</source>
      <translation>F2、ダブルクリック</translation>
    </message>
    <message>
      <source>Failing board</source>
      <translation>失敗した盤面</translation>
    </message>
    <message>
      <source>Fails %1</source>
      <translation>%1 が失敗</translation>
    </message>
    <message>
      <source>Feedback for %1</source>
      <translation>%1 さんへのフィードバック</translation>
    </message>
    <message>
      <source>Fill</source>
      <translation>フィル</translation>
    </message>
    <message>
      <source>Fill down</source>
      <translation>下へフィル</translation>
    </message>
    <message>
      <source>Fill right</source>
      <translation>右へフィル</translation>
    </message>
    <message>
      <source>Fill the empty cells without making a combo</source>
      <translation>コンボができないように空のセルを埋める</translation>
    </message>
    <message>
      <source>Fill the selection</source>
      <translation>選択範囲を塗る</translation>
    </message>
    <message>
      <source>Fill the selection from the active cell</source>
      <translation>アクティブセルの色で選択範囲を埋める</translation>
    </message>
    <message>
      <source>Filter by name</source>
      <translation>名前で絞り込み</translation>
    </message>
    <message>
      <source>Final board</source>
      <translation>最後の盤面</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>検索</translation>
    </message>
    <message>
      <source>Find boards</source>
      <translation>盤面を検索</translation>
    </message>
    <message>
      <source>Find boards…</source>
      <translation>盤面を検索…</translation>
    </message>
    <message>
      <source>Find in the code</source>
      <translation>コードを検索</translation>
    </message>
    <message>
      <source>Find the board in my game</source>
      <translation>ゲームの盤面を探す</translation>
    </message>
    <message>
      <source>Find the board in my game…</source>
      <translation>ゲームの盤面を探す…</translation>
    </message>
    <message>
      <source>Find the next</source>
      <translation>次を検索</translation>
    </message>
    <message>
      <source>Find the one before</source>
      <translation>前を検索</translation>
    </message>
    <message>
      <source>Finding breakpoint hits</source>
      <translation>停止位置を検索中</translation>
    </message>
    <message>
      <source>Finds different boards that meet a condition, and prints one on each line.</source>
      <translation>条件を満たす盤面を探し、重複しないように 1 行に 1 つずつ出力します。</translation>
    </message>
    <message>
      <source>Finds the board in a game that you have written, and drafts an adapter for it.</source>
      <translation>自作のゲームから盤面を探し、アダプターの下書きを作ります。</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完了</translation>
    </message>
    <message>
      <source>Fix the code, and it will run again.</source>
      <translation>コードを直すと、もう一度実行されます。</translation>
    </message>
    <message>
      <source>For another program's symbols, add --letters with those for 1, 2, 3...</source>
      <translation>ほかのプログラムの記号なら、--letters に 1, 2, 3... を表す記号を指定してください。</translation>
    </message>
    <message>
      <source>Forget my answers and start again</source>
      <translation>答えを消して最初からやり直す</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>形式</translation>
    </message>
    <message>
      <source>Formula bar</source>
      <translation>数式バー</translation>
    </message>
    <message>
      <source>Forwards</source>
      <translation>進む</translation>
    </message>
    <message>
      <source>Forwards and back</source>
      <translation>進む・戻る</translation>
    </message>
    <message>
      <source>Found %1</source>
      <translation>検索結果 %1</translation>
    </message>
    <message>
      <source>Found %1 of %2. Click those that you want to add to the document.</source>
      <translation>%2 個のうち %1 個見つかりました。ドキュメントに加えるものをクリックしてください。</translation>
    </message>
    <message>
      <source>Frame %1 of %2</source>
      <translation>%1 コマ目（全 %2 コマ）</translation>
    </message>
    <message>
      <source>From your teacher</source>
      <translation>先生から</translation>
    </message>
    <message>
      <source>Functions in the game: %1</source>
      <translation>ゲームにある関数: %1</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>ゲーム</translation>
    </message>
    <message>
      <source>Game over</source>
      <translation>ゲームオーバー</translation>
    </message>
    <message>
      <source>Give each group its own number, in all of its cells. Other cells hold 0, or stay empty.</source>
      <translation>同じグループのセルには同じ番号を、別のグループには別の番号を付けます。ほかのセルは 0 か空にします。</translation>
    </message>
    <message>
      <source>Go back to an earlier version</source>
      <translation>以前の版に戻す</translation>
    </message>
    <message>
      <source>Go back to this version</source>
      <translation>この版に戻す</translation>
    </message>
    <message>
      <source>Go by cell, by group or by phase</source>
      <translation>セル、グループ、フェーズのどの単位で進むか</translation>
    </message>
    <message>
      <source>Go to</source>
      <translation>移動</translation>
    </message>
    <message>
      <source>Go to a cell</source>
      <translation>セルへ移動</translation>
    </message>
    <message>
      <source>Go to a line</source>
      <translation>行へ移動</translation>
    </message>
    <message>
      <source>Go to a view</source>
      <translation>画面を切り替える</translation>
    </message>
    <message>
      <source>Go to page %1</source>
      <translation>%1 ページへ</translation>
    </message>
    <message>
      <source>Go to that line</source>
      <translation>その行へ</translation>
    </message>
    <message>
      <source>Go to the end</source>
      <translation>最後へ</translation>
    </message>
    <message>
      <source>Go to the end of the filled cells</source>
      <translation>埋まったセルの端へ移動</translation>
    </message>
    <message>
      <source>Go to the matching bracket</source>
      <translation>対応するかっこへ移動</translation>
    </message>
    <message>
      <source>Go to the start</source>
      <translation>最初へ</translation>
    </message>
    <message>
      <source>Grade</source>
      <translation>採点する</translation>
    </message>
    <message>
      <source>Grade a class</source>
      <translation>クラスの採点</translation>
    </message>
    <message>
      <source>Grade a class…</source>
      <translation>クラスを採点…</translation>
    </message>
    <message>
      <source>Grade again</source>
      <translation>もう一度採点</translation>
    </message>
    <message>
      <source>Grade again…</source>
      <translation>もう一度採点…</translation>
    </message>
    <message>
      <source>Grade only these phases. A student's other phases are not run.</source>
      <translation>このフェーズだけを採点します。生徒のほかのフェーズは実行しません。</translation>
    </message>
    <message>
      <source>Grades</source>
      <translation>採点</translation>
    </message>
    <message>
      <source>Grades a class, whose work is in a folder or a zip. It makes a table of verdicts, and a web page of feedback for each student.</source>
      <translation>フォルダーか zip に入ったクラスの提出物を採点します。判定の表と、生徒ごとのフィードバックのウェブページを作ります。</translation>
    </message>
    <message>
      <source>Grading</source>
      <translation>採点中</translation>
    </message>
    <message>
      <source>Grading runs your students' code. Their Python is kept from reading or changing your files.</source>
      <translation>採点では生徒のコードを実行します。生徒の Python が、あなたのファイルを読んだり変更したりしないように制限します。</translation>
    </message>
    <message>
      <source>Grading was cancelled before every student was graded.</source>
      <translation>全員の採点が終わる前に中止しました。</translation>
    </message>
    <message>
      <source>Grids in the game: %1</source>
      <translation>ゲームにある表: %1</translation>
    </message>
    <message>
      <source>Grouped wrongly: %1</source>
      <translation>グループ分けの間違い: %1</translation>
    </message>
    <message>
      <source>Grouping</source>
      <translation>グループ分け</translation>
    </message>
    <message>
      <source>Groups cleared</source>
      <translation>消えたグループ</translation>
    </message>
    <message>
      <source>Groups cleared: %1</source>
      <translation>消えたグループ: %1</translation>
    </message>
    <message>
      <source>Groups: %1</source>
      <translation>グループ: %1</translation>
    </message>
    <message>
      <source>Handout</source>
      <translation>配布資料</translation>
    </message>
    <message>
      <source>Hard boards</source>
      <translation>難しい盤面</translation>
    </message>
    <message>
      <source>Hidden rows</source>
      <translation>隠れた行</translation>
    </message>
    <message>
      <source>Hidden top rows</source>
      <translation>上端の隠れた行数</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>ハイコントラスト</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>ヒント</translation>
    </message>
    <message>
      <source>Hint %1 of %2</source>
      <translation>ヒント %1 / %2</translation>
    </message>
    <message>
      <source>Hints</source>
      <translation>ヒント</translation>
    </message>
    <message>
      <source>Homework</source>
      <translation>課題</translation>
    </message>
    <message>
      <source>How Color_First deals: %1.</source>
      <translation>Color_First の生成方法: %1。</translation>
    </message>
    <message>
      <source>How gaps are refilled: at random (on), not at all (off), or with the colours that you list.</source>
      <translation>空きの補充のしかた。ランダム（on）、補充なし（off）、または色の順を指定します。</translation>
    </message>
    <message>
      <source>How groups are found: %1.</source>
      <translation>グループを探す方法: %1。</translation>
    </message>
    <message>
      <source>How it went</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>How many boards (default: 1).</source>
      <translation>盤面の数（既定: 1）。</translation>
    </message>
    <message>
      <source>How many boards to deal. Each uses the next seed (default: 1).</source>
      <translation>生成する盤面の数。シードは 1 ずつ増えます（既定: 1）。</translation>
    </message>
    <message>
      <source>How many boards to make. Each uses the next seed (default: 4).</source>
      <translation>作る盤面の数。シードは 1 ずつ増えます（既定: 4）。</translation>
    </message>
    <message>
      <source>How many boards.</source>
      <translation>盤面の数。</translation>
    </message>
    <message>
      <source>How many colours the deal and the refill use.</source>
      <translation>生成と補充に使う色の数。</translation>
    </message>
    <message>
      <source>How many pieces a group needs to be cleared.</source>
      <translation>グループが消えるのに必要な個数。</translation>
    </message>
    <message>
      <source>How many random boards (default: %1).</source>
      <translation>ランダムな盤面の数（既定: %1）。</translation>
    </message>
    <message>
      <source>How many rows at the top are hidden, in a game that has hidden rows.</source>
      <translation>上端の隠れた行の数（隠れた行のあるゲームのみ）。</translation>
    </message>
    <message>
      <source>How many seconds to search before giving up (default: %1).</source>
      <translation>打ち切るまでの秒数（既定: %1）。</translation>
    </message>
    <message>
      <source>How many threads to use (default: one for each core).</source>
      <translation>使うスレッド数（既定: コアごとに 1 つ）。</translation>
    </message>
    <message>
      <source>How often a deal method leaves a combo</source>
      <translation>生成方法がコンボを残す割合</translation>
    </message>
    <message>
      <source>How often a grouping method is wrong</source>
      <translation>グループ分けの方法が間違える割合</translation>
    </message>
    <message>
      <source>How rows and columns of three are found: %1.</source>
      <translation>縦横の並びを探す方法: %1。</translation>
    </message>
    <message>
      <source>How the board is spelt on the program's standard input: %1 (default: digits).</source>
      <translation>プログラムの標準入力に送る盤面の書き方: %1（既定: digits）。</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>遊び方</translation>
    </message>
    <message>
      <source>How to search</source>
      <translation>検索のしかた</translation>
    </message>
    <message>
      <source>I write in: %1</source>
      <translation>使う言語: %1</translation>
    </message>
    <message>
      <source>If ComboSheet stops, your unsaved work cannot be recovered.</source>
      <translation>ComboSheet が止まると、保存していない作業を復元できません。</translation>
    </message>
    <message>
      <source>If it reads a board and prints an answer, it needs no adapter: check it as a script for a judge.</source>
      <translation>盤面を読んで答えを表示するものなら、アダプターは要りません。ジャッジ用のスクリプトとしてチェックしてください。</translation>
    </message>
    <message>
      <source>If this is a whole game, "combosheet adapt" finds the board in it.</source>
      <translation>ゲーム全体なら、「combosheet adapt」で盤面を探せます。</translation>
    </message>
    <message>
      <source>If this is a whole game, "combosheet adapt" finds the board in it. If it reads a board and prints an answer, add --judge or --input.</source>
      <translation>ゲーム全体なら、「combosheet adapt」で盤面を探せます。盤面を読んで答えを表示するものなら、--judge か --input を付けてください。</translation>
    </message>
    <message>
      <source>If this is a whole game, ComboSheet can find its board by trying its functions.</source>
      <translation>ゲーム全体なら、関数を試して盤面を探せます。</translation>
    </message>
    <message>
      <source>If you leave a phase empty, the built-in one runs instead.</source>
      <translation>空のままのフェーズは、組み込みのものが代わりに動きます。</translation>
    </message>
    <message>
      <source>Import board</source>
      <translation>盤面の読み込み</translation>
    </message>
    <message>
      <source>In %3 s the search found only %1 of %2. Allow more time with --seconds, or use an easier condition.</source>
      <translation>%3 秒で見つかったのは %2 個中 %1 個です。--seconds を増やすか、条件を緩めてください。</translation>
    </message>
    <message>
      <source>In a file of its own</source>
      <translation>別のファイルにする</translation>
    </message>
    <message>
      <source>In a grid</source>
      <translation>表の中</translation>
    </message>
    <message>
      <source>In board %1 of the document: %2</source>
      <translation>ドキュメントの %1 番目の盤面: %2</translation>
    </message>
    <message>
      <source>In cell %1, %2</source>
      <translation>セル %1: %2</translation>
    </message>
    <message>
      <source>In the board "%1": %2</source>
      <translation>盤面「%1」: %2</translation>
    </message>
    <message>
      <source>In the expected "final": %1</source>
      <translation>期待値の "final": %1</translation>
    </message>
    <message>
      <source>In the settings on %1: %2</source>
      <translation>%1の設定: %2</translation>
    </message>
    <message>
      <source>Is %1 really the answer?</source>
      <translation>答えは本当に %1 ですか？</translation>
    </message>
    <message>
      <source>It fails on every board that was tried, so no smaller board was looked for.</source>
      <translation>試したすべての盤面で失敗するので、もっと小さな盤面は探していません。</translation>
    </message>
    <message>
      <source>It fails on the board that you now see.</source>
      <translation>いま表示している盤面で失敗します。</translation>
    </message>
    <message>
      <source>It falls quickly</source>
      <translation>速く落ちる</translation>
    </message>
    <message>
      <source>It falls slowly</source>
      <translation>ゆっくり落ちる</translation>
    </message>
    <message>
      <source>It gets this board right for one wave.</source>
      <translation>この盤面は、1 ウェーブだけなら正解します。</translation>
    </message>
    <message>
      <source>It gets this board right if no row is hidden.</source>
      <translation>この盤面は、隠れた行がなければ正解します。</translation>
    </message>
    <message>
      <source>It gets this board right if the cells are written another way.</source>
      <translation>この盤面は、別の書き方で送れば正解します。</translation>
    </message>
    <message>
      <source>It gets this board right if the hidden row is not sent.</source>
      <translation>この盤面は、隠れた行を送らなければ正解します。</translation>
    </message>
    <message>
      <source>It gets this board right without garbage.</source>
      <translation>この盤面は、おじゃまがなければ正解します。</translation>
    </message>
    <message>
      <source>It holds %1.</source>
      <translation>内容は%1です。</translation>
    </message>
    <message>
      <source>It holds more than 100,000 files.</source>
      <translation>ファイルの数が 100,000 を超えています。</translation>
    </message>
    <message>
      <source>It is %1 wide and %2 high, with %3 for an empty cell.</source>
      <translation>横 %1、縦 %2 で、空のセルは %3 です。</translation>
    </message>
    <message>
      <source>It is a link or a device, and not a file.</source>
      <translation>ファイルではなく、リンクかデバイスです。</translation>
    </message>
    <message>
      <source>It is a script for</source>
      <translation>ジャッジ用なら:</translation>
    </message>
    <message>
      <source>It is called only when a new board is dealt. Use random colours from 1 to %1.</source>
      <translation>盤面を生成するときだけ呼ばれます。1～%1 の色をランダムに置きます。</translation>
    </message>
    <message>
      <source>It is called only when the refill is random. Give every gap a random colour from 1 to %1, and leave the other cells as they are.</source>
      <translation>補充がランダムのときだけ呼ばれます。すべての空きに 1～%1 の色をランダムに入れ、ほかのセルはそのままにします。</translation>
    </message>
    <message>
      <source>It is correct when it writes the same values as the built-in phase.</source>
      <translation>組み込みのフェーズと同じ値を書けば正解です。</translation>
    </message>
    <message>
      <source>It is correct when the board is full, and nothing would vanish.</source>
      <translation>盤面が埋まっていて、何も消えなければ正解です。</translation>
    </message>
    <message>
      <source>It is correct when the board is full, nothing would vanish, and at least one swap would make a match.</source>
      <translation>盤面がすべて埋まり、何も消えず、入れ替えてそろう手が 1 つ以上あれば正解です。</translation>
    </message>
    <message>
      <source>It is correct when the board is not empty, nothing floats, and nothing would vanish.</source>
      <translation>盤面が空でなく、浮いているものがなく、何も消えなければ正解です。</translation>
    </message>
    <message>
      <source>It is inside too many other zips.</source>
      <translation>zip の入れ子が深すぎます。</translation>
    </message>
    <message>
      <source>It is locked with a password.</source>
      <translation>パスワードで保護されています。</translation>
    </message>
    <message>
      <source>It is not a whole zip file.</source>
      <translation>zip ファイルではないか、途中で切れています。</translation>
    </message>
    <message>
      <source>It is not “%1”. Look at the sheet again.</source>
      <translation>「%1」ではありません。シートをもう一度見てください。</translation>
    </message>
    <message>
      <source>It is saved, but cannot be played yet. %1</source>
      <translation>保存しましたが、まだ再生できません。%1</translation>
    </message>
    <message>
      <source>It is saved, but look at page %1 again. %2</source>
      <translation>保存しましたが、%1 ページ目を見直してください。%2</translation>
    </message>
    <message>
      <source>It meets the condition: %1</source>
      <translation>次の条件を満たす盤面です: %1</translation>
    </message>
    <message>
      <source>It prints</source>
      <translation>出力</translation>
    </message>
    <message>
      <source>It reads</source>
      <translation>入力</translation>
    </message>
    <message>
      <source>It seems to be written for %1.</source>
      <translation>%1 向けに書かれているようです。</translation>
    </message>
    <message>
      <source>It should be</source>
      <translation>正しくは</translation>
    </message>
    <message>
      <source>Its number of rows is %1.</source>
      <translation>行数が %1 になっています。</translation>
    </message>
    <message>
      <source>Its row [%1] has the length %2.</source>
      <translation>行 [%1] の長さが %2 になっています。</translation>
    </message>
    <message>
      <source>Its row [%1] is not a list.</source>
      <translation>行 [%1] がリストではありません。</translation>
    </message>
    <message>
      <source>Join no group</source>
      <translation>グループに入らない</translation>
    </message>
    <message>
      <source>Keep it as a test board</source>
      <translation>テスト用の盤面として残す</translation>
    </message>
    <message>
      <source>Keep the code in the document</source>
      <translation>コードをドキュメントに入れる</translation>
    </message>
    <message>
      <source>Keep this state as a new board</source>
      <translation>今の状態を新しい盤面にする</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>キー操作</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>言語</translation>
    </message>
    <message>
      <source>Last, draw the board after those groups are cleared and the rest has fallen.</source>
      <translation>最後に、そのグループが消えて、残りが落ちた後の盤面を描きます。</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学習</translation>
    </message>
    <message>
      <source>Leave</source>
      <translation>抜ける</translation>
    </message>
    <message>
      <source>Left out the link's moves: this is the board before them.</source>
      <translation>リンクの手順は省きました。これは動かす前の盤面です。</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>Lesson %1</source>
      <translation>レッスン %1</translation>
    </message>
    <message>
      <source>Lessons (*.json)</source>
      <translation>レッスン (*.json)</translation>
    </message>
    <message>
      <source>Lessons and documents</source>
      <translation>レッスンとドキュメント</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>ライト</translation>
    </message>
    <message>
      <source>Line</source>
      <translation>行</translation>
    </message>
    <message>
      <source>Line %1 does not run on this board.</source>
      <translation>%1 行目は、この盤面では実行されません。</translation>
    </message>
    <message>
      <source>Line %1: %2</source>
      <translation>%1 行目: %2</translation>
    </message>
    <message>
      <source>Line after</source>
      <translation>後の行</translation>
    </message>
    <message>
      <source>Line before</source>
      <translation>前の行</translation>
    </message>
    <message>
      <source>Looking for the steps that write %1.</source>
      <translation>%1 に書き込むステップを探しています。</translation>
    </message>
    <message>
      <source>Make a move first: a path such as D9-E9-E10, or a swap such as D9-E9.</source>
      <translation>最初に動かします。D9-E9-E10 のような経路か、D9-E9 のような入れ替えを指定します。</translation>
    </message>
    <message>
      <source>Make pages from the breakpoints and notes</source>
      <translation>ブレークポイントとメモからページを作る</translation>
    </message>
    <message>
      <source>Make the sweep method stop after exactly this many passes.</source>
      <translation>sweep の方法で、ちょうどこの回数だけ走査します。</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>マニュアル</translation>
    </message>
    <message>
      <source>Mark every cell that is marked in any of the masks.</source>
      <translation>どれかのマスクで印の付いたセルすべてに、印を付けます。</translation>
    </message>
    <message>
      <source>Match upper and lower case</source>
      <translation>大文字と小文字を区別する</translation>
    </message>
    <message>
      <source>Matches are cleared by %1.</source>
      <translation>そろったものは %1 が消します。</translation>
    </message>
    <message>
      <source>Matches are found by %1.</source>
      <translation>そろったものは %1 が見つけます。</translation>
    </message>
    <message>
      <source>Mean chains: %1</source>
      <translation>平均連鎖数: %1</translation>
    </message>
    <message>
      <source>Mean combos: %1</source>
      <translation>平均コンボ数: %1</translation>
    </message>
    <message>
      <source>Mean score: %1</source>
      <translation>平均得点: %1</translation>
    </message>
    <message>
      <source>Mean waves: %1</source>
      <translation>平均ウェーブ数: %1</translation>
    </message>
    <message>
      <source>Measure</source>
      <translation>測定</translation>
    </message>
    <message>
      <source>Medium boards</source>
      <translation>普通の盤面</translation>
    </message>
    <message>
      <source>MemoryError: the code needs more than %1 GB of memory. Does a list grow without end?</source>
      <translation>MemoryError: コードが使うメモリが %1 GB を超えました。リストが増え続けていませんか？</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Mirror</source>
      <translation>左右反転</translation>
    </message>
    <message>
      <source>Moment</source>
      <translation>時点</translation>
    </message>
    <message>
      <source>Moodle will pass over %1 of the pages, because those submissions have no number of Moodle's in their names.</source>
      <translation>提出物の名前に Moodle の番号がないため、%1 人分のページは Moodle に取り込まれません。</translation>
    </message>
    <message>
      <source>More colours, and other ways to change the board</source>
      <translation>ほかの色と、盤面を変更するほかの方法</translation>
    </message>
    <message>
      <source>More options</source>
      <translation>詳しい設定</translation>
    </message>
    <message>
      <source>Move board</source>
      <translation>盤面の移動</translation>
    </message>
    <message>
      <source>Move cells</source>
      <translation>セルの移動</translation>
    </message>
    <message>
      <source>Move everything straight down. It is correct when nothing has a gap beneath it, and each column keeps its order.</source>
      <translation>すべてを真下に落とします。下に空きのあるものがなく、各列の順序が変わらなければ正解です。</translation>
    </message>
    <message>
      <source>Move the board earlier</source>
      <translation>盤面を前へ移す</translation>
    </message>
    <message>
      <source>Move the board later</source>
      <translation>盤面を後ろへ移す</translation>
    </message>
    <message>
      <source>Move this page down</source>
      <translation>このページを下へ</translation>
    </message>
    <message>
      <source>Move this page up</source>
      <translation>このページを上へ</translation>
    </message>
    <message>
      <source>Move to another cell. After typing or Tab, Enter starts the next row</source>
      <translation>セルを移動。入力や Tab の後に Enter を押すと、次の行の先頭へ</translation>
    </message>
    <message>
      <source>Must match</source>
      <translation>一致させる値</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名前</translation>
    </message>
    <message>
      <source>Name box</source>
      <translation>名前ボックス</translation>
    </message>
    <message>
      <source>Name the files, folders or zips to grade, as in: %1</source>
      <translation>採点するファイル、フォルダー、zip を指定してください。例: %1</translation>
    </message>
    <message>
      <source>Name the program to check after --, as in: %1</source>
      <translation>チェックするプログラムを -- の後に指定してください。例: %1</translation>
    </message>
    <message>
      <source>Name the program to check.</source>
      <translation>チェックするプログラムを指定してください。</translation>
    </message>
    <message>
      <source>Name: ______________________</source>
      <translation>名前: ______________________</translation>
    </message>
    <message>
      <source>New code</source>
      <translation>新しいコード</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>新しいゲーム</translation>
    </message>
    <message>
      <source>New here? Press Space to run the next phase, or take the first lesson.</source>
      <translation>はじめてですか？スペースキーで次のフェーズを実行できます。最初のレッスンから始めるのもおすすめです。</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>次へ</translation>
    </message>
    <message>
      <source>Next board</source>
      <translation>次の盤面</translation>
    </message>
    <message>
      <source>Next group or pass</source>
      <translation>次のグループや走査</translation>
    </message>
    <message>
      <source>Next number (+)</source>
      <translation>次の番号 (+)</translation>
    </message>
    <message>
      <source>Next page of the lesson</source>
      <translation>レッスンの次のページ</translation>
    </message>
    <message>
      <source>Next pair</source>
      <translation>次の組</translation>
    </message>
    <message>
      <source>Next pane</source>
      <translation>次のペイン</translation>
    </message>
    <message>
      <source>Next phase</source>
      <translation>次のフェーズ</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>次のステップ</translation>
    </message>
    <message>
      <source>Next wave</source>
      <translation>次のウェーブ</translation>
    </message>
    <message>
      <source>Next, go back to the questions that are not correct yet.</source>
      <translation>次は、まだ正解していない問題に戻りましょう。</translation>
    </message>
    <message>
      <source>Next, open this lesson in ComboSheet and write the code. The program will check it for you.</source>
      <translation>次は、このレッスンを ComboSheet で開いて、コードを書きましょう。書いたコードは ComboSheet がチェックします。</translation>
    </message>
    <message>
      <source>No adapter can be drafted for %1. Either it is an adapter already, or it is not a game in Python or VBA.</source>
      <translation>%1 のアダプターは下書きできません。すでにアダプターであるか、Python か VBA のゲームではありません。</translation>
    </message>
    <message>
      <source>No board was found in %1 s. Allow more time, or use an easier condition.</source>
      <translation>%1 秒では見つかりませんでした。時間を延ばすか、条件を緩めてください。</translation>
    </message>
    <message>
      <source>No breakpoint is hit in this part of the run.</source>
      <translation>実行のこの範囲では、どのブレークポイントでも止まりません。</translation>
    </message>
    <message>
      <source>No code was found in what was handed in: %1. The name of a file of code ends in one of these: %2.</source>
      <translation>提出物（%1）にコードが見つかりません。コードのファイル名は、次のどれかで終わります: %2。</translation>
    </message>
    <message>
      <source>No code was found, because the folder is empty.</source>
      <translation>フォルダーが空で、コードが見つかりません。</translation>
    </message>
    <message>
      <source>No combo</source>
      <translation>コンボなし</translation>
    </message>
    <message>
      <source>No difference found.</source>
      <translation>違いは見つかりませんでした。</translation>
    </message>
    <message>
      <source>No function of this game was seen to clear a match or to let pieces fall. The draft has blanks for you to fill in.</source>
      <translation>そろったものを消す関数も、落とす関数も見つかりませんでした。下書きの空欄を埋めてください。</translation>
    </message>
    <message>
      <source>No function was seen to clear a match, so only the fall is checked.</source>
      <translation>そろったものを消す関数は見つからなかったので、落下だけをチェックします。</translation>
    </message>
    <message>
      <source>No garbage</source>
      <translation>おじゃまなし</translation>
    </message>
    <message>
      <source>No phase is left to predict at this moment.</source>
      <translation>この時点では、予想するフェーズが残っていません。</translation>
    </message>
    <message>
      <source>No phase is written yet.</source>
      <translation>まだフェーズが書かれていません。</translation>
    </message>
    <message>
      <source>No phase is written yet. The phases are %1.</source>
      <translation>まだフェーズが書かれていません。フェーズは %1 です。</translation>
    </message>
    <message>
      <source>No step of this run changes %1.</source>
      <translation>この実行に %1 を変えるステップはありません。</translation>
    </message>
    <message>
      <source>No swap is left</source>
      <translation>そろう手がありません</translation>
    </message>
    <message>
      <source>No swap makes a match.</source>
      <translation>入れ替えてそろう手はありません。</translation>
    </message>
    <message>
      <source>No swap was left, so the board was dealt again.</source>
      <translation>そろう手がなくなったので、盤面を生成し直しました。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Normal size</source>
      <translation>標準の大きさ</translation>
    </message>
    <message>
      <source>Not answered yet</source>
      <translation>まだ答えていません</translation>
    </message>
    <message>
      <source>Not correct yet</source>
      <translation>まだ正解していません</translation>
    </message>
    <message>
      <source>Not written: %1</source>
      <translation>まだ書かれていないもの: %1</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>メモ</translation>
    </message>
    <message>
      <source>Notes on this board</source>
      <translation>この盤面のメモ</translation>
    </message>
    <message>
      <source>Notes on this board are saved with it.</source>
      <translation>この盤面のメモは、盤面と一緒に保存されます。</translation>
    </message>
    <message>
      <source>Nothing has been changed.</source>
      <translation>何も変更していません。</translation>
    </message>
    <message>
      <source>Nothing has been printed up to this step.</source>
      <translation>このステップまでに出力はありません。</translation>
    </message>
    <message>
      <source>Nothing runs until you agree to this code.</source>
      <translation>このコードの実行を許可するまでは、何も実行されません。</translation>
    </message>
    <message>
      <source>Number to give</source>
      <translation>付ける番号</translation>
    </message>
    <message>
      <source>Numbered PNG pictures</source>
      <translation>連番の PNG 画像</translation>
    </message>
    <message>
      <source>Numbered pictures cannot be printed. Give -o a file name.</source>
      <translation>連番画像は標準出力に出せません。-o にファイル名を指定してください。</translation>
    </message>
    <message>
      <source>Off</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>Older pictures are still among them: %1.</source>
      <translation>古い画像が残っています: %1。</translation>
    </message>
    <message>
      <source>On page %1 of the lesson: %2</source>
      <translation>レッスンの %1 ページ目: %2</translation>
    </message>
    <message>
      <source>On the sheet "%1": %2</source>
      <translation>シート「%1」: %2</translation>
    </message>
    <message>
      <source>On this board the two give the same result.</source>
      <translation>この盤面では、2 つの結果は同じです。</translation>
    </message>
    <message>
      <source>On: random colours</source>
      <translation>あり: ランダムな色</translation>
    </message>
    <message>
      <source>One large group</source>
      <translation>大きなグループ 1 つ</translation>
    </message>
    <message>
      <source>One on each line</source>
      <translation>1 行に 1 つ</translation>
    </message>
    <message>
      <source>One submission may have 2,000 files, and 50 MiB when it is unpacked.</source>
      <translation>1 人の提出物は、ファイル 2,000 個、展開後 50 MiB までです。</translation>
    </message>
    <message>
      <source>Only code of one module can be saved as a file.</source>
      <translation>ファイルに保存できるのは、モジュールが 1 つのコードだけです。</translation>
    </message>
    <message>
      <source>Only if</source>
      <translation>条件</translation>
    </message>
    <message>
      <source>Only one %1 is expected, but "%2" follows it.</source>
      <translation>%1 は 1 つだけ指定できますが、後ろに「%2」があります。</translation>
    </message>
    <message>
      <source>Only one wave is played by %1, which is not checked. If it is meant to play them all, call it from a combo_delete in the adapter.</source>
      <translation>%1 は 1 ウェーブしか進めないので、チェックしません。最後まで進めるはずの関数なら、アダプターの combo_delete から呼んでください。</translation>
    </message>
    <message>
      <source>Only the cells that are marked in %1 take part.</source>
      <translation>「%1」で印の付いたセルだけが対象です。</translation>
    </message>
    <message>
      <source>Only the first of the %1 boards was read. To run them all, use "combosheet batch".</source>
      <translation>%1 個の盤面のうち、最初の 1 つだけを読みました。すべて実行するには「combosheet batch」を使ってください。</translation>
    </message>
    <message>
      <source>Only two cells that share a side can be swapped.</source>
      <translation>入れ替えられるのは、辺で接している 2 つのセルだけです。</translation>
    </message>
    <message>
      <source>Only whole names</source>
      <translation>名前全体が一致するものだけ</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>開く</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
      <source>Open a file of code…</source>
      <translation>コードのファイルを開く…</translation>
    </message>
    <message>
      <source>Open a lesson file…</source>
      <translation>レッスンファイルを開く…</translation>
    </message>
    <message>
      <source>Open my program</source>
      <translation>プログラムを開く</translation>
    </message>
    <message>
      <source>Options:</source>
      <translation>オプション:</translation>
    </message>
    <message>
      <source>Or let ComboSheet make a page at the start, at each breakpoint and at the end. The paragraphs of the board's notes become their texts.</source>
      <translation>最初、各ブレークポイント、最後の時点のページを自動で作ることもできます。盤面のメモの段落が、各ページの文章になります。</translation>
    </message>
    <message>
      <source>Output</source>
      <translation>出力</translation>
    </message>
    <message>
      <source>PDF slides</source>
      <translation>PDF スライド</translation>
    </message>
    <message>
      <source>PNG picture</source>
      <translation>PNG 画像</translation>
    </message>
    <message>
      <source>Page Down steps %1 (change with 1, 2, 3) · C shows the pseudocode · Esc leaves</source>
      <translation>Page Down で%1に進む（1、2、3 で変更） · C で疑似コード · Esc で抜ける</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>ページ</translation>
    </message>
    <message>
      <source>Paint</source>
      <translation>ペイント</translation>
    </message>
    <message>
      <source>Panels</source>
      <translation>パネル</translation>
    </message>
    <message>
      <source>Pass limit</source>
      <translation>走査の回数の上限</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>走査の回数</translation>
    </message>
    <message>
      <source>Passes: %1</source>
      <translation>走査: %1</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>貼り付け</translation>
    </message>
    <message>
      <source>Paste as a new board</source>
      <translation>新しい盤面として貼り付け</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>一時停止</translation>
    </message>
    <message>
      <source>Phase</source>
      <translation>フェーズ</translation>
    </message>
    <message>
      <source>Phases</source>
      <translation>フェーズ</translation>
    </message>
    <message>
      <source>Pick an orb up, move it and let go. Home, End, Page Up and Page Down move it diagonally</source>
      <translation>ドロップをつかむ、動かす、離す。Home、End、Page Up、Page Down で斜めに移動</translation>
    </message>
    <message>
      <source>Pick one</source>
      <translation>選んでください</translation>
    </message>
    <message>
      <source>Pictures: what to draw (default: board,layers,sentence).</source>
      <translation>画像: 描く内容（既定: board,layers,sentence）。</translation>
    </message>
    <message>
      <source>Pieces cleared</source>
      <translation>消えた数</translation>
    </message>
    <message>
      <source>Pieces fall in `%1`, which is called until they have landed.</source>
      <translation>落とすのは `%1` で、落ちきるまで繰り返し呼びます。</translation>
    </message>
    <message>
      <source>Pieces fall in `%1`.</source>
      <translation>落とすのは `%1` です。</translation>
    </message>
    <message>
      <source>Plain numbers, as in the workbook</source>
      <translation>元のブックと同じ数字表示</translation>
    </message>
    <message>
      <source>Plain text</source>
      <translation>テキスト</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>プレイ</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>もう一度遊ぶ</translation>
    </message>
    <message>
      <source>Play my game</source>
      <translation>自分のゲームで遊ぶ</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>練習</translation>
    </message>
    <message>
      <source>Predict</source>
      <translation>予想</translation>
    </message>
    <message>
      <source>Predict the next phase</source>
      <translation>次のフェーズを予想</translation>
    </message>
    <message>
      <source>Predict the next phase…</source>
      <translation>次のフェーズを予想…</translation>
    </message>
    <message>
      <source>Predict…</source>
      <translation>予想…</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>プレゼンテーション</translation>
    </message>
    <message>
      <source>Presentation</source>
      <translation>プレゼンテーション</translation>
    </message>
    <message>
      <source>Press Tab to use this name</source>
      <translation>Tab でこの名前を入力します</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>プレビュー</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>前へ</translation>
    </message>
    <message>
      <source>Previous board</source>
      <translation>前の盤面</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>前のページ</translation>
    </message>
    <message>
      <source>Previous pane</source>
      <translation>前のペイン</translation>
    </message>
    <message>
      <source>Previous wave</source>
      <translation>前のウェーブ</translation>
    </message>
    <message>
      <source>Print JSON.</source>
      <translation>JSON で出力します。</translation>
    </message>
    <message>
      <source>Print the result as JSON.</source>
      <translation>結果を JSON で出力します。</translation>
    </message>
    <message>
      <source>Pseudocode</source>
      <translation>疑似コード</translation>
    </message>
    <message>
      <source>Puyo Nexus always has a hidden row, so the link has an empty one above the field.</source>
      <translation>Puyo Nexus には必ず隠れた行があるため、リンクではフィールドの上に空の行を加えました。</translation>
    </message>
    <message>
      <source>Python cannot be given a temporary folder: %1</source>
      <translation>Python 用の一時フォルダーを作れません: %1</translation>
    </message>
    <message>
      <source>Python code needs Python 3.8 or later, which could not be started. Install it from https://www.python.org/downloads/ or with your system's package manager (the package python3), then try again.</source>
      <translation>Python のコードには Python 3.8 以降が必要ですが、起動できませんでした。https://www.python.org/downloads/ か、システムのパッケージマネージャー（パッケージ名は python3）でインストールしてから、もう一度試してください。</translation>
    </message>
    <message>
      <source>Python ended in the middle of the code.</source>
      <translation>コードの途中で Python が終了しました。</translation>
    </message>
    <message>
      <source>Python literals</source>
      <translation>Python リテラル</translation>
    </message>
    <message>
      <source>Question</source>
      <translation>問題</translation>
    </message>
    <message>
      <source>Quit without it</source>
      <translation>保存せずに終了</translation>
    </message>
    <message>
      <source>Random boards</source>
      <translation>ランダム盤面数</translation>
    </message>
    <message>
      <source>Read 0 as an empty cell, which leaves pieces floating. If 0 means %1, add --digits from-zero.</source>
      <translation>0 を空のセルとして読んだため、浮いているピースがあります。0 が%1なら --digits from-zero を付けてください。</translation>
    </message>
    <message>
      <source>Read a blank column at the edge as empty cells of the board.</source>
      <translation>端の空白の列を、盤面の空のセルとして読みました。</translation>
    </message>
    <message>
      <source>Read another phase</source>
      <translation>別のフェーズを読む</translation>
    </message>
    <message>
      <source>Read each space, and the rest of each short row, as empty cells.</source>
      <translation>空白と、短い行の残りを空のセルとして読みました。</translation>
    </message>
    <message>
      <source>Read the %1 board at %2 of the sheet, and skipped the rest.</source>
      <translation>シートの %2 にある %1 の盤面を読み、残りは読み飛ばしました。</translation>
    </message>
    <message>
      <source>Read the board in pndopt's lettering: Y is light and P is dark.</source>
      <translation>盤面を pndopt の表記（Y が光、P が闇）として読みました。</translation>
    </message>
    <message>
      <source>Read the lines as one wide board. If each is a board of its own, add --size %1.</source>
      <translation>すべての行を 1 つの横長の盤面として読みました。1 行が 1 つの盤面なら --size %1 を付けてください。</translation>
    </message>
    <message>
      <source>Read the list on line %1, and skipped the others.</source>
      <translation>%1 行目のリストを読み、ほかのリストは読み飛ばしました。</translation>
    </message>
    <message>
      <source>Read the numbers 1, 2, 3... at the edge as pieces. If they only number the lines, add --size.</source>
      <translation>端の 1, 2, 3... をピースとして読みました。ただの番号なら --size を付けてください。</translation>
    </message>
    <message>
      <source>Reading the lesson</source>
      <translation>レッスンを読み込み中</translation>
    </message>
    <message>
      <source>Reads %1.</source>
      <translation>%1 を読みます。</translation>
    </message>
    <message>
      <source>Recover</source>
      <translation>復元</translation>
    </message>
    <message>
      <source>Recovery</source>
      <translation>回復力</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>やり直す</translation>
    </message>
    <message>
      <source>Redo: %1</source>
      <translation>やり直す: %1</translation>
    </message>
    <message>
      <source>Refill: off</source>
      <translation>補充: なし</translation>
    </message>
    <message>
      <source>Refill: on</source>
      <translation>補充: あり</translation>
    </message>
    <message>
      <source>Refill: queue</source>
      <translation>補充: 指定</translation>
    </message>
    <message>
      <source>Reload</source>
      <translation>再読み込み</translation>
    </message>
    <message>
      <source>Reload, and lose my edits</source>
      <translation>編集を捨てて読み直す</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>削除</translation>
    </message>
    <message>
      <source>Remove the code</source>
      <translation>コードを削除</translation>
    </message>
    <message>
      <source>Remove the move</source>
      <translation>移動を取り消す</translation>
    </message>
    <message>
      <source>Remove this page</source>
      <translation>このページを削除</translation>
    </message>
    <message>
      <source>Rename board</source>
      <translation>盤面の名前を変更</translation>
    </message>
    <message>
      <source>Rename board…</source>
      <translation>盤面の名前を変更…</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>置き換える</translation>
    </message>
    <message>
      <source>Replace a colour</source>
      <translation>色の置換</translation>
    </message>
    <message>
      <source>Replace a colour…</source>
      <translation>色を置換…</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>すべて置換</translation>
    </message>
    <message>
      <source>Replace in the code</source>
      <translation>コード内を置換</translation>
    </message>
    <message>
      <source>Replace this one</source>
      <translation>これを置換</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>置換後の文字列</translation>
    </message>
    <message>
      <source>Replies</source>
      <translation>誤答への返事</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>レポート</translation>
    </message>
    <message>
      <source>Reset layout</source>
      <translation>レイアウトをリセット</translation>
    </message>
    <message>
      <source>Resize</source>
      <translation>サイズの変更</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>最初へ</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Result, when this file was written</source>
      <translation>このファイルを書いたときの結果</translation>
    </message>
    <message>
      <source>Result: %1</source>
      <translation>結果: %1</translation>
    </message>
    <message>
      <source>Results</source>
      <translation>結果</translation>
    </message>
    <message>
      <source>Row %1 of the board%2 has a width of %3, but the others have %4: "%5".</source>
      <translation>盤面の上から %1 段目%2の幅は %3 ですが、ほかは %4 です:「%5」。</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <source>Run again</source>
      <translation>再実行</translation>
    </message>
    <message>
      <source>Run it</source>
      <translation>実行する</translation>
    </message>
    <message>
      <source>Run my phases</source>
      <translation>自分のフェーズを実行</translation>
    </message>
    <message>
      <source>Run the Python in a document. It can do anything that you can do on this computer.</source>
      <translation>ドキュメントに入っている Python を実行します。そのコードは、このコンピューターであなたができることを何でも実行できます。</translation>
    </message>
    <message>
      <source>Run the check</source>
      <translation>チェックする</translation>
    </message>
    <message>
      <source>Run to the cursor</source>
      <translation>カーソル行まで実行</translation>
    </message>
    <message>
      <source>Run to the end</source>
      <translation>最後まで実行</translation>
    </message>
    <message>
      <source>Runs a board to its end, and prints the layers of each wave and the totals.</source>
      <translation>盤面を最後まで実行し、各ウェーブのレイヤーと合計を出力します。</translation>
    </message>
    <message>
      <source>Runs many boards, one on each line of a file (- is standard input). For each it prints the combos, the waves, the pieces cleared and any score.</source>
      <translation>1 行に 1 つずつ書いた盤面をまとめて実行します（- は標準入力）。盤面ごとに、コンボ数、ウェーブ数、消えた数と、得点のあるゲームでは得点を出力します。</translation>
    </message>
    <message>
      <source>Runs many random boards, and sums up their results.</source>
      <translation>ランダムな盤面をたくさん実行して、結果を集計します。</translation>
    </message>
    <message>
      <source>Runs on: %1</source>
      <translation>動かすコード: %1</translation>
    </message>
    <message>
      <source>SVG picture</source>
      <translation>SVG 画像</translation>
    </message>
    <message>
      <source>Same as the system</source>
      <translation>システムに合わせる</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
      <source>Save as UTF-8</source>
      <translation>UTF-8 で保存</translation>
    </message>
    <message>
      <source>Save as a document…</source>
      <translation>ドキュメントとして保存…</translation>
    </message>
    <message>
      <source>Save as…</source>
      <translation>名前を付けて保存…</translation>
    </message>
    <message>
      <source>Save it again</source>
      <translation>保存し直す</translation>
    </message>
    <message>
      <source>Save it and check my game</source>
      <translation>保存してゲームをチェック</translation>
    </message>
    <message>
      <source>Save it and open it</source>
      <translation>保存して開く</translation>
    </message>
    <message>
      <source>Save my game…</source>
      <translation>ゲームを保存…</translation>
    </message>
    <message>
      <source>Save my programs elsewhere…</source>
      <translation>プログラムを別の場所に保存…</translation>
    </message>
    <message>
      <source>Save the code as a file…</source>
      <translation>コードをファイルに保存…</translation>
    </message>
    <message>
      <source>Save the failing board as a document.</source>
      <translation>失敗した盤面をドキュメントとして保存します。</translation>
    </message>
    <message>
      <source>Save under another name…</source>
      <translation>別の名前で保存…</translation>
    </message>
    <message>
      <source>Saved %1.</source>
      <translation>%1 を保存しました。</translation>
    </message>
    <message>
      <source>Saved %1. To play it, open it in IDLE and press F5, or type this in a terminal: python3 %1</source>
      <translation>%1 を保存しました。遊ぶには、IDLE で開いて F5 を押すか、ターミナルで python3 %1 と入力します。</translation>
    </message>
    <message>
      <source>Saved %1. To play it: 1. In a new workbook, press Alt+F11. 2. Choose File &gt; Import File, and pick it. 3. Back on the sheet, press Alt+F8 and run New_Game.</source>
      <translation>%1 を保存しました。遊ぶには、1. 新しいブックで Alt+F11 を押します。2.「ファイル」&gt;「ファイルのインポート」でこのファイルを選びます。3. シートに戻って Alt+F8 を押し、New_Game を実行します。</translation>
    </message>
    <message>
      <source>Saved. To step through it: combosheet %1</source>
      <translation>保存しました。ステップ実行するには: combosheet %1</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>倍率</translation>
    </message>
    <message>
      <source>Score</source>
      <translation>得点</translation>
    </message>
    <message>
      <source>Score %1</source>
      <translation>%1 点</translation>
    </message>
    <message>
      <source>Search again</source>
      <translation>もう一度検索</translation>
    </message>
    <message>
      <source>Searching</source>
      <translation>検索中</translation>
    </message>
    <message>
      <source>Seconds allowed for one board (default: %1).</source>
      <translation>盤面 1 つあたりの制限秒数（既定: %1）。</translation>
    </message>
    <message>
      <source>Seconds allowed for one submission (default: %1).</source>
      <translation>1 人の提出物に使える秒数です（既定: %1）。</translation>
    </message>
    <message>
      <source>Seconds at most</source>
      <translation>制限秒数</translation>
    </message>
    <message>
      <source>Seconds for each student</source>
      <translation>1 人あたりの秒数</translation>
    </message>
    <message>
      <source>Seconds per board</source>
      <translation>盤面ごとの制限秒数</translation>
    </message>
    <message>
      <source>Seconds per frame</source>
      <translation>1 コマの秒数</translation>
    </message>
    <message>
      <source>See "%1".</source>
      <translation>「%1」をご覧ください。</translation>
    </message>
    <message>
      <source>See how this turn worked</source>
      <translation>このターンの仕組みを見る</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>シード</translation>
    </message>
    <message>
      <source>Seed %1</source>
      <translation>シード %1</translation>
    </message>
    <message>
      <source>Seed: %1</source>
      <translation>シード: %1</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>選択</translation>
    </message>
    <message>
      <source>Select a range</source>
      <translation>範囲を選択</translation>
    </message>
    <message>
      <source>Select the column, or the row</source>
      <translation>列、または行を選択</translation>
    </message>
    <message>
      <source>Sentence</source>
      <translation>説明文</translation>
    </message>
    <message>
      <source>Set cells</source>
      <translation>セルの入力</translation>
    </message>
    <message>
      <source>Set the active cell, and move on</source>
      <translation>アクティブセルに入れて次へ進む</translation>
    </message>
    <message>
      <source>Share of boards</source>
      <translation>盤面の割合</translation>
    </message>
    <message>
      <source>Shared options, which override what a file says:</source>
      <translation>共通オプション（ファイル内の設定より優先）:</translation>
    </message>
    <message>
      <source>Shift+arrows</source>
      <translation>Shift+矢印</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>範囲</translation>
    </message>
    <message>
      <source>Show a turn</source>
      <translation>ターンを表示</translation>
    </message>
    <message>
      <source>Show an example</source>
      <translation>例を見る</translation>
    </message>
    <message>
      <source>Show how the score is worked out</source>
      <translation>得点の計算式を表示</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>答えを見る</translation>
    </message>
    <message>
      <source>Show or hide the pseudocode</source>
      <translation>疑似コードの表示・非表示</translation>
    </message>
    <message>
      <source>Show pieces vanishing and falling</source>
      <translation>消える動きと落ちる動きを表示</translation>
    </message>
    <message>
      <source>Show the attack</source>
      <translation>攻撃を表示</translation>
    </message>
    <message>
      <source>Show the version.</source>
      <translation>バージョンを表示します。</translation>
    </message>
    <message>
      <source>Show this help.</source>
      <translation>このヘルプを表示します。</translation>
    </message>
    <message>
      <source>Size and rules</source>
      <translation>サイズとルール</translation>
    </message>
    <message>
      <source>Size and rules…</source>
      <translation>サイズとルール…</translation>
    </message>
    <message>
      <source>Skip</source>
      <translation>スキップ</translation>
    </message>
    <message>
      <source>Skipped %1, which looks like a judge's header: "%2".</source>
      <translation>%1はジャッジのヘッダーとして読み飛ばしました:「%2」。</translation>
    </message>
    <message>
      <source>Skipped %1, which looks like a title: "%2".</source>
      <translation>%1はタイトルとして読み飛ばしました:「%2」。</translation>
    </message>
    <message>
      <source>Skipped the blank columns beside the board.</source>
      <translation>盤面の横にある空白の列を読み飛ばしました。</translation>
    </message>
    <message>
      <source>Skipped the column names on %1 and the row numbers under them.</source>
      <translation>%1の列見出しと、その下の行番号を読み飛ばしました。</translation>
    </message>
    <message>
      <source>Skipped the numbers 1, 2, 3... at the edge of the board.</source>
      <translation>盤面の端の番号 1, 2, 3... を読み飛ばしました。</translation>
    </message>
    <message>
      <source>Skipped the rows around the board that hold only separators.</source>
      <translation>盤面の周りにある、区切り文字だけの行を読み飛ばしました。</translation>
    </message>
    <message>
      <source>Skipped the sheet "%1". To add a board, copy the whole sheet of another board.</source>
      <translation>シート「%1」は飛ばしました。盤面を加えるには、ほかの盤面のシートを丸ごとコピーしてください。</translation>
    </message>
    <message>
      <source>Skipped what follows the board, from %1.</source>
      <translation>盤面の後（%1以降）を読み飛ばしました。</translation>
    </message>
    <message>
      <source>Slides</source>
      <translation>スライド</translation>
    </message>
    <message>
      <source>Smallest group that is cleared</source>
      <translation>消えるグループの最小個数</translation>
    </message>
    <message>
      <source>Some answers were shown to you. When you are ready, start again and try to find them yourself.</source>
      <translation>答えを見た問題があります。準備ができたら最初からやり直して、自分で解いてみましょう。</translation>
    </message>
    <message>
      <source>Some boards (%1) expect a result that a correct method does not give, so a correct program will fail on them. The first is "%2".</source>
      <translation>正しい方法の結果と期待値が違う盤面が %1 個あります。最初は「%2」です。正しいプログラムもこれらでは失敗します。</translation>
    </message>
    <message>
      <source>Some boards were skipped (%1), because they have another game or size. Use --rules and --size to choose them.</source>
      <translation>ゲームかサイズが違う盤面 %1 個は飛ばしました。--rules と --size で選べます。</translation>
    </message>
    <message>
      <source>Some boards were skipped (%1), because they hold garbage.</source>
      <translation>おじゃまのある盤面 %1 個は飛ばしました。</translation>
    </message>
    <message>
      <source>Some boards were skipped (%2), because their game is not %1. Use --rules to choose the game.</source>
      <translation>%1 以外のゲームの盤面 %2 個は飛ばしました。ゲームは --rules で選べます。</translation>
    </message>
    <message>
      <source>Some rows of the summary (%1) were skipped, because they have no sheet. The first is "%2".</source>
      <translation>概要の行のうち、シートがないため飛ばしたものが %1 行あります。最初は「%2」です。</translation>
    </message>
    <message>
      <source>Sort by mistake, the commonest first</source>
      <translation>間違いの多い順に並べる</translation>
    </message>
    <message>
      <source>Sort by name</source>
      <translation>名前の順に並べる</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>速さ</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>開始</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>やり直す</translation>
    </message>
    <message>
      <source>Start in %1</source>
      <translation>%1 で始める</translation>
    </message>
    <message>
      <source>Start lesson %1</source>
      <translation>レッスン %1 を始める</translation>
    </message>
    <message>
      <source>Start lesson 1</source>
      <translation>レッスン 1 を始める</translation>
    </message>
    <message>
      <source>Start the next extra lesson</source>
      <translation>次のおまけのレッスンを始める</translation>
    </message>
    <message>
      <source>Start your program again from the beginning? What you have now stays among its earlier versions.</source>
      <translation>プログラムを最初から書き直しますか？今の内容は「以前の版」に残ります。</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>統計</translation>
    </message>
    <message>
      <source>Statistics…</source>
      <translation>統計…</translation>
    </message>
    <message>
      <source>Stats</source>
      <translation>攻撃力</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>ステップ</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>1 ステップ戻る</translation>
    </message>
    <message>
      <source>Step into</source>
      <translation>ステップイン</translation>
    </message>
    <message>
      <source>Step out</source>
      <translation>ステップアウト</translation>
    </message>
    <message>
      <source>Step over</source>
      <translation>ステップオーバー</translation>
    </message>
    <message>
      <source>Step the sheet to a moment that you want to talk about, and add a page there.</source>
      <translation>説明したい時点までシートを進めて、そこでページを追加してください。</translation>
    </message>
    <message>
      <source>Step through it</source>
      <translation>ステップ実行する</translation>
    </message>
    <message>
      <source>Step through them</source>
      <translation>マクロをステップ実行</translation>
    </message>
    <message>
      <source>Step to that moment</source>
      <translation>その時点へ進む</translation>
    </message>
    <message>
      <source>Step your own phases, game or script in the window.</source>
      <translation>自作のフェーズ、ゲーム、スクリプトをウィンドウでステップ実行します。</translation>
    </message>
    <message>
      <source>Stepping</source>
      <translation>進め方</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>ステップ数</translation>
    </message>
    <message>
      <source>Steps through match-puzzle algorithms. Without a command, opens the window.</source>
      <translation>マッチパズルのアルゴリズムを 1 ステップずつ実行します。コマンドを省くとウィンドウを開きます。</translation>
    </message>
    <message>
      <source>Stop when</source>
      <translation>止める場所</translation>
    </message>
    <message>
      <source>Stopped at the limit of %1 waves.</source>
      <translation>上限の %1 ウェーブで停止しました。</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>生徒</translation>
    </message>
    <message>
      <source>Suite</source>
      <translation>盤面の一覧</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>概要</translation>
    </message>
    <message>
      <source>Supplied by ComboSheet</source>
      <translation>ComboSheet が用意したコード</translation>
    </message>
    <message>
      <source>Swap two colours</source>
      <translation>2 色の入れ替え</translation>
    </message>
    <message>
      <source>Swap two colours…</source>
      <translation>2 色を入れ替え…</translation>
    </message>
    <message>
      <source>Swaps that make a match: %1 (%2)</source>
      <translation>入れ替えてそろう手: %1 通り（%2）</translation>
    </message>
    <message>
      <source>Swaps: %1</source>
      <translation>そろう手: %1</translation>
    </message>
    <message>
      <source>Switch game</source>
      <translation>ゲームの切り替え</translation>
    </message>
    <message>
      <source>Tab-separated values</source>
      <translation>タブ区切り</translation>
    </message>
    <message>
      <source>Table of grades</source>
      <translation>採点表</translation>
    </message>
    <message>
      <source>Take back a turn</source>
      <translation>1 ターン戻す</translation>
    </message>
    <message>
      <source>Take the rules, the boards and the phases from a lesson or a document.</source>
      <translation>ルール、盤面、フェーズを、レッスンかドキュメントから取ります。</translation>
    </message>
    <message>
      <source>Tap a cell to mark it, and again to take the mark off.</source>
      <translation>セルをタップすると印が付き、もう一度タップすると消えます。</translation>
    </message>
    <message>
      <source>Tap an orb, then the cell where it ends up.</source>
      <translation>ドロップをタップし、次に行き先のセルをタップします。</translation>
    </message>
    <message>
      <source>Test cases as JSON</source>
      <translation>JSON のテストケース</translation>
    </message>
    <message>
      <source>Test only this board.</source>
      <translation>この盤面だけをテストします。</translation>
    </message>
    <message>
      <source>Tests</source>
      <translation>テスト</translation>
    </message>
    <message>
      <source>Tests for GoogleTest</source>
      <translation>GoogleTest のテスト</translation>
    </message>
    <message>
      <source>Tests for Node.js</source>
      <translation>Node.js のテスト</translation>
    </message>
    <message>
      <source>Tests for VBA</source>
      <translation>VBA のテスト</translation>
    </message>
    <message>
      <source>Tests for pytest</source>
      <translation>pytest のテスト</translation>
    </message>
    <message>
      <source>Tests whether each board of a document gives its expected result.</source>
      <translation>ドキュメントの各盤面が、期待どおりの結果になるかを調べます。</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>本文</translation>
    </message>
    <message>
      <source>Text or code</source>
      <translation>テキストやコード</translation>
    </message>
    <message>
      <source>That runs the code, so read it first.</source>
      <translation>コードを実行するので、先に読んでください。</translation>
    </message>
    <message>
      <source>That site's links cannot hold a %1 board, only %2.</source>
      <translation>そのサイトのリンクでは %1 の盤面を表せません。使えるのは %2 だけです。</translation>
    </message>
    <message>
      <source>That site's links cannot hold cell %1 (%2).</source>
      <translation>そのサイトのリンクでは、セル %1（%2）を表せません。</translation>
    </message>
    <message>
      <source>That swap makes no match, so it is taken back.</source>
      <translation>その入れ替えではそろわないので、元に戻します。</translation>
    </message>
    <message>
      <source>That would be %1 pages, but the limit is %2. Choose a shorter part of the run, or one page for each phase.</source>
      <translation>%1 ページになりますが、上限は %2 ページです。範囲を短くするか、フェーズごとに 1 ページにしてください。</translation>
    </message>
    <message>
      <source>That would take the document over 16 MiB, too large to save. Move some boards or notes to another document.</source>
      <translation>ドキュメントが 16 MiB を超え、保存できなくなります。盤面やメモの一部を別のドキュメントに移してください。</translation>
    </message>
    <message>
      <source>The %1 board keeps the bottom left corner of this one, so it will lose %2 of the pieces.</source>
      <translation>%1 の盤面には左下の部分が残るので、%2 個のピースが切り落とされます。</translation>
    </message>
    <message>
      <source>The %1 method groups %2 of the boards wrongly.</source>
      <translation>%1 の方法は、盤面の %2 でグループ分けを間違えます。</translation>
    </message>
    <message>
      <source>The %1 method leaves a combo in %2 of its deals.</source>
      <translation>%1 の方法では、生成した盤面の %2 にコンボが残ります。</translation>
    </message>
    <message>
      <source>The GIF could not be encoded. Try a smaller scale.</source>
      <translation>GIF を作成できませんでした。倍率を下げてお試しください。</translation>
    </message>
    <message>
      <source>The JSON is broken at line %1: %2.</source>
      <translation>JSON の %1 行目が壊れています: %2。</translation>
    </message>
    <message>
      <source>The JSON is nested more than %1 deep.</source>
      <translation>JSON の入れ子が %1 段を超えています。</translation>
    </message>
    <message>
      <source>The PDF to write, or - to print it.</source>
      <translation>書き出す PDF。- は標準出力です。</translation>
    </message>
    <message>
      <source>The PNG could not be encoded: %1</source>
      <translation>PNG を作成できませんでした: %1</translation>
    </message>
    <message>
      <source>The `%1` method splits a group in the first wave, so the result counts its parts separately.</source>
      <translation>`%1` の方法は、最初のウェーブで 1 つのグループを分けてしまいます。結果も、分かれたまま数えたものです。</translation>
    </message>
    <message>
      <source>The adapter's settings (%1) do not fit the rules of this homework: %2</source>
      <translation>アダプターの設定（%1）が、この課題のルールに合いません: %2</translation>
    </message>
    <message>
      <source>The answer is %1. %2</source>
      <translation>答えは %1 です。%2</translation>
    </message>
    <message>
      <source>The answer was shown</source>
      <translation>答えを見ました</translation>
    </message>
    <message>
      <source>The board after every phase, beside the layer that it wrote.</source>
      <translation>各フェーズ後の盤面と、そのフェーズが書いたレイヤーです。</translation>
    </message>
    <message>
      <source>The board is %1 (columns x rows), but the size is set to %2.</source>
      <translation>盤面は %1（列 x 行）ですが、サイズは %2 に設定されています。</translation>
    </message>
    <message>
      <source>The board is %1 (columns x rows); the limit is 30x30.</source>
      <translation>盤面が %1（列 x 行）です。上限は 30x30 です。</translation>
    </message>
    <message>
      <source>The board is `%1`.</source>
      <translation>盤面は `%1` です。</translation>
    </message>
    <message>
      <source>The board is so wide that it covers %1, where the expected one starts. Put in columns between them.</source>
      <translation>盤面が広すぎて、期待する盤面の始まる %1 に重なっています。間に列を挿入してください。</translation>
    </message>
    <message>
      <source>The board is the grid that the functions are given.</source>
      <translation>盤面は、関数に渡す表です。</translation>
    </message>
    <message>
      <source>The board was made simpler: it clears %2 cells instead of %1.</source>
      <translation>盤面を単純にして、消えるセルを %1 個から %2 個に減らしました。</translation>
    </message>
    <message>
      <source>The board's rows%1 are empty. Write . for an empty cell.</source>
      <translation>盤面の行%1が空です。空のセルは . と書いてください。</translation>
    </message>
    <message>
      <source>The board's size, up to 30x30.</source>
      <translation>盤面のサイズ。最大 30x30。</translation>
    </message>
    <message>
      <source>The board's title is not in %1, so the board may have been moved. Add or remove no rows or columns before it.</source>
      <translation>盤面の見出しが %1 にないので、盤面が動いたのかもしれません。その前の行や列は増減しないでください。</translation>
    </message>
    <message>
      <source>The boards are tried without their refill, because the program is not told which pieces would fall.</source>
      <translation>何が補充されるかはプログラムに伝わらないため、補充なしで試します。</translation>
    </message>
    <message>
      <source>The built-in phase takes these steps: %1.</source>
      <translation>組み込みのフェーズの手順は次のとおりです: %1。</translation>
    </message>
    <message>
      <source>The calls went more than %L1 deep. Does a function call itself without end?</source>
      <translation>呼び出しの深さが %L1 を超えました。関数が自分自身を呼び続けていませんか？</translation>
    </message>
    <message>
      <source>The class is over 2 GiB when it is unpacked. Grade it in parts.</source>
      <translation>展開するとクラス全体で 2 GiB を超えます。何回かに分けて採点してください。</translation>
    </message>
    <message>
      <source>The clipboard holds no text to paste.</source>
      <translation>クリップボードに貼り付けられるテキストがありません。</translation>
    </message>
    <message>
      <source>The code called `exit()`. To leave a function, use `return`.</source>
      <translation>コードが `exit()` を呼びました。関数から抜けるには `return` を使ってください。</translation>
    </message>
    <message>
      <source>The code has no %1.</source>
      <translation>コードに %1 がありません。</translation>
    </message>
    <message>
      <source>The code is running…</source>
      <translation>コードを実行しています…</translation>
    </message>
    <message>
      <source>The code page of text that is not Unicode, such as cp1252.</source>
      <translation>Unicode でないテキストのコードページ（例: cp1252）。</translation>
    </message>
    <message>
      <source>The code was still running after %1 seconds, so it was stopped. Is it waiting for something, or in a loop that never ends?</source>
      <translation>%1 秒たってもコードが終わらないので、止めました。何かを待っていたり、ループが終わらなくなっていたりしませんか？</translation>
    </message>
    <message>
      <source>The command "%1" must come before its options.</source>
      <translation>コマンド「%1」はオプションより前に書いてください。</translation>
    </message>
    <message>
      <source>The draft is in %1. Fill in its blanks, and then run: %2</source>
      <translation>下書きは %1 にあります。空欄を埋めたら、次を実行します: %2</translation>
    </message>
    <message>
      <source>The draft is in %1. To check your game with it: %2</source>
      <translation>下書きは %1 にあります。ゲームをチェックするには、次を実行します: %2</translation>
    </message>
    <message>
      <source>The end of its output:</source>
      <translation>出力の末尾:</translation>
    </message>
    <message>
      <source>The end of its standard error:</source>
      <translation>標準エラー出力の末尾:</translation>
    </message>
    <message>
      <source>The expected values come from the `%1` method, which makes mistakes. A correct method gives other values (%2).</source>
      <translation>期待値は、間違えることのある方法 `%1` で作られています。正しい方法では別の値になります（%2）。</translation>
    </message>
    <message>
      <source>The export was cancelled.</source>
      <translation>エクスポートをキャンセルしました。</translation>
    </message>
    <message>
      <source>The failing board is open on the tab “%1”. Close this to step through it.</source>
      <translation>失敗した盤面をタブ「%1」に開きました。この画面を閉じるとステップ実行できます。</translation>
    </message>
    <message>
      <source>The feedback is still being written.</source>
      <translation>フィードバックの書き出しがまだ終わっていません。</translation>
    </message>
    <message>
      <source>The file holds only "%1", which is one of %2 boards. To write them all, add --all and choose one of these formats: %3.</source>
      <translation>%2 個の盤面のうち「%1」だけが入っています。--all を付けると、すべての盤面を次の形式で書き出します: %3。</translation>
    </message>
    <message>
      <source>The file to write, or - to print it (default: beside the game).</source>
      <translation>書き出すファイル。- なら画面に表示します（既定: ゲームと同じフォルダー）。</translation>
    </message>
    <message>
      <source>The file to write, or - to print it.</source>
      <translation>書き出すファイル。- なら標準出力に出します。</translation>
    </message>
    <message>
      <source>The first line must give your game's rules, size and colours. %1 gets the rows from the top, with 0 for an empty cell and colours from 1, and %2 gives the same back. Count_Delete calls what clears the matches of one wave, and Drop_Combo what lets pieces fall. You may leave out either.</source>
      <translation>1 行目には、ゲームのルール、サイズ、色の数を書きます。%1 は、行を上から順に受け取ります。0 が空のセルで、色は 1 からです。%2 は同じ形で返します。Count_Delete ではそろった所を 1 回消す処理を、Drop_Combo では落とす処理を呼びます。どちらかは省いてもかまいません。</translation>
    </message>
    <message>
      <source>The first line that differs from your code is highlighted. If you go back, the code that you have now is kept too.</source>
      <translation>今のコードと最初に違う行に色が付いています。戻しても、今のコードは残ります。</translation>
    </message>
    <message>
      <source>The first moment (step %1) comes after the last (step %2).</source>
      <translation>最初の時点（ステップ %1）が最後の時点（ステップ %2）より後になっています。</translation>
    </message>
    <message>
      <source>The folder of your students' code</source>
      <translation>生徒のコードのフォルダー</translation>
    </message>
    <message>
      <source>The format %1 holds one board. With --all, give --format one of: %2.</source>
      <translation>形式 %1 に入る盤面は 1 つです。--all では --format に次のどれかを指定してください: %2。</translation>
    </message>
    <message>
      <source>The format, which is one of %1 (default: the file's extension decides).</source>
      <translation>形式。%1 のいずれかです（既定: 拡張子で判断）。</translation>
    </message>
    <message>
      <source>The game (default: %1).</source>
      <translation>ゲーム（既定: %1）。</translation>
    </message>
    <message>
      <source>The game is over. You scored %1.</source>
      <translation>ゲームが終わりました。得点は %1 点です。</translation>
    </message>
    <message>
      <source>The grid returned for “%1” must have %2 rows of %3 cells.</source>
      <translation>「%1」として返す表は、%2 行で各行 %3 セルにしてください。</translation>
    </message>
    <message>
      <source>The grids to fill in. Name the layers, and add fall for the board after the fall (default: all).</source>
      <translation>記入させる表。レイヤーの名前で指定し、落下後の盤面は fall と書きます（既定: すべて）。</translation>
    </message>
    <message>
      <source>The hidden cell %1 has been changed. Copy the board to another's sheet.</source>
      <translation>非表示のセル %1 が変更されています。盤面をほかのシートにコピーしてください。</translation>
    </message>
    <message>
      <source>The hidden rows at the top (%1) take no part.</source>
      <translation>上の隠れた行（%1 行）は対象外です。</translation>
    </message>
    <message>
      <source>The judge's rules apply instead: %1, %2 columns.</source>
      <translation>代わりにジャッジのルールを使います: %1、%2 列。</translation>
    </message>
    <message>
      <source>The key "%1" in %2 is unknown, and has no effect. The nearest known key is "%3".</source>
      <translation>%2のキー「%1」は不明なため、効果がありません。最も近いキーは「%3」です。</translation>
    </message>
    <message>
      <source>The lesson has no board called "%1".</source>
      <translation>レッスンに「%1」という盤面はありません。</translation>
    </message>
    <message>
      <source>The lesson is ready.</source>
      <translation>レッスンの準備ができました。</translation>
    </message>
    <message>
      <source>The lesson's pages about that board were deleted with it. Undo brings them back.</source>
      <translation>その盤面を使うレッスンのページも削除しました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
      <source>The lesson's title</source>
      <translation>レッスンの題名</translation>
    </message>
    <message>
      <source>The line "# combosheet" with the board's size is not in its place. Add or remove no rows between it and the board.</source>
      <translation>盤面のサイズを書いた "# combosheet" の行が元の位置にありません。この行と盤面の間の行は増減しないでください。</translation>
    </message>
    <message>
      <source>The line "%1" is unknown. None of the methods that this board uses has such a line.</source>
      <translation>「%1」という行はありません。この盤面で使うどの方法にも含まれていません。</translation>
    </message>
    <message>
      <source>The link has "%1" at %2: a piece that ComboSheet lacks, such as a bomb, an iron puyo or a hard puyo.</source>
      <translation>リンクの %2 に「%1」があります。爆弾、鉄ぷよ、固ぷよなど、ComboSheet にない種類です。</translation>
    </message>
    <message>
      <source>The link has %1 cells, but a %2 board has %3.</source>
      <translation>リンクのセルは %1 個ですが、%2 の盤面には %3 個必要です。</translation>
    </message>
    <message>
      <source>The link holds no board: it has no "%1".</source>
      <translation>リンクに「%1」がなく、盤面が含まれていません。</translation>
    </message>
    <message>
      <source>The link is in the ~ or = form, which ComboSheet does not read.</source>
      <translation>このリンクは ~ または = の形式で、ComboSheet では読めません。</translation>
    </message>
    <message>
      <source>The link's field has "%1"; only letters and digits are allowed there.</source>
      <translation>リンクのフィールドに「%1」があります。使えるのは英数字だけです。</translation>
    </message>
    <message>
      <source>The macros are in code page %1, which cannot be read here.</source>
      <translation>マクロはコードページ %1 で書かれており、この環境では読み取れません。</translation>
    </message>
    <message>
      <source>The message below says what went wrong.</source>
      <translation>原因は下のメッセージにあります。</translation>
    </message>
    <message>
      <source>The message under your code says why.</source>
      <translation>理由はコードの下のメッセージにあります。</translation>
    </message>
    <message>
      <source>The module %1 is over 256 KiB.</source>
      <translation>モジュール %1 が 256 KiB を超えています。</translation>
    </message>
    <message>
      <source>The moment to write: start (default), end, step:N, or PHASE[:WAVE] for just after that phase.</source>
      <translation>書き出す時点。start（既定）、end、step:N、PHASE[:WAVE]（そのフェーズの直後）のいずれかです。</translation>
    </message>
    <message>
      <source>The move has "%1"; it must be cells of the board, such as D9-E9-E10.</source>
      <translation>移動に「%1」があります。D9-E9-E10 のように盤面のセルを指定してください。</translation>
    </message>
    <message>
      <source>The name "%1" does not tell the format. Add --format with one of: %2.</source>
      <translation>「%1」という名前からは形式が分かりません。--format で次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
      <source>The number that decides the deal and the refill, from 0 to 4294967295 (default: 1).</source>
      <translation>生成と補充の色を決める数。0～4294967295 です（既定: 1）。</translation>
    </message>
    <message>
      <source>The open document: %1</source>
      <translation>開いているドキュメント: %1</translation>
    </message>
    <message>
      <source>The pair waits for me</source>
      <translation>落とすまで待つ</translation>
    </message>
    <message>
      <source>The pasted grid agrees with %1.</source>
      <translation>貼り付けた表は「%1」と一致します。</translation>
    </message>
    <message>
      <source>The program agrees with ComboSheet on all %1 boards: %2 of your own, and %3.</source>
      <translation>プログラムの答えは、%1 個の盤面すべてで ComboSheet と一致しました。内訳は、自分の盤面 %2 個と、%3です。</translation>
    </message>
    <message>
      <source>The program agrees with ComboSheet on all %1.</source>
      <translation>プログラムの答えは、%1のすべてで ComboSheet と一致しました。</translation>
    </message>
    <message>
      <source>The program crashed.</source>
      <translation>プログラムがクラッシュしました。</translation>
    </message>
    <message>
      <source>The program failed on a board, then passed on the same one. Look for a variable that is never set, or a file that two runs share.</source>
      <translation>プログラムは一度失敗した盤面に、2 回目は正解しました。未初期化の変数や、複数の実行が共有するファイルがないか確認してください。</translation>
    </message>
    <message>
      <source>The program failed with exit code %1.</source>
      <translation>プログラムは終了コード %1 で失敗しました。</translation>
    </message>
    <message>
      <source>The program fails on every board.</source>
      <translation>プログラムはすべての盤面で失敗します。</translation>
    </message>
    <message>
      <source>The program printed no %1 grid to compare.</source>
      <translation>プログラムは、比較できる %1 の表を出力しませんでした。</translation>
    </message>
    <message>
      <source>The program printed no integer to compare.</source>
      <translation>プログラムは、比較できる整数を出力しませんでした。</translation>
    </message>
    <message>
      <source>The program printed no phase's name with a grid after it. The names are: %1.</source>
      <translation>プログラムは、フェーズ名とそれに続く表を出力しませんでした。名前は %1 です。</translation>
    </message>
    <message>
      <source>The program timed out: it was still running after %1 s.</source>
      <translation>時間切れです。プログラムは %1 秒たっても終わりませんでした。</translation>
    </message>
    <message>
      <source>The program's answer for “%1” differs from ComboSheet's.</source>
      <translation>「%1」について、プログラムの答えが ComboSheet の答えと違います。</translation>
    </message>
    <message>
      <source>The program's output seems endless: it was stopped after %1 MiB.</source>
      <translation>プログラムの出力が止まらないため、%1 MiB で打ち切りました。</translation>
    </message>
    <message>
      <source>The question asks nothing: its "text" is missing.</source>
      <translation>質問の文がありません（"text"）。</translation>
    </message>
    <message>
      <source>The question has no "answer" yet.</source>
      <translation>問題にまだ答え（"answer"）がありません。</translation>
    </message>
    <message>
      <source>The question has no choices yet.</source>
      <translation>問題にまだ選択肢がありません。</translation>
    </message>
    <message>
      <source>The refill is off, so Color_Reset adds nothing.</source>
      <translation>補充はしない設定なので、Color_Reset は何も足しません。</translation>
    </message>
    <message>
      <source>The results in this file are those of the built-in phases, and your code is not in it.</source>
      <translation>このファイルの結果は組み込みのフェーズのもので、自分のコードは入っていません。</translation>
    </message>
    <message>
      <source>The run did not end.</source>
      <translation>実行が終わりませんでした。</translation>
    </message>
    <message>
      <source>The run ends before it reaches %1 again.</source>
      <translation>実行は、次の %1 まで進まずに終わります。</translation>
    </message>
    <message>
      <source>The run had already changed the board, so your edit made a new board. To edit the starting board, press Restart first.</source>
      <translation>実行で盤面が変わっていたので、編集した結果は新しい盤面にしました。開始時の盤面を直すには、先に「最初へ」を押してください。</translation>
    </message>
    <message>
      <source>The run has %1 steps, and a page holds at most %2. This one stops at %3.</source>
      <translation>この実行は %1 ステップありますが、ページに入るのは %2 までです。このページは%3に進みます。</translation>
    </message>
    <message>
      <source>The run has not been worked out yet, so there is nothing to export.</source>
      <translation>実行の計算が終わっていないので、エクスポートするものがありません。</translation>
    </message>
    <message>
      <source>The run never reaches the breakpoint in "%1".</source>
      <translation>実行が「%1」のブレークポイントに到達しません。</translation>
    </message>
    <message>
      <source>The run was cancelled, so there is nothing to step through.</source>
      <translation>実行をキャンセルしたので、たどれるステップがありません。</translation>
    </message>
    <message>
      <source>The search for %1 was cancelled.</source>
      <translation>%1 の検索はキャンセルされました。</translation>
    </message>
    <message>
      <source>The seed is a number from 0 to 4294967295. It decides the colours of the deal and the refill, and gives the same ones on every computer.</source>
      <translation>シードは 0～4294967295 の数で、生成と補充の色を決めます。シードが同じなら、どのコンピューターでも同じ色になります。</translation>
    </message>
    <message>
      <source>The sheet "%1" has no board, so "%2" was read.</source>
      <translation>シート「%1」には盤面がないため、「%2」を読みました。</translation>
    </message>
    <message>
      <source>The start</source>
      <translation>開始時</translation>
    </message>
    <message>
      <source>The stated answer, %1, is not what the run gives: %2.</source>
      <translation>書かれた答え %1 は、実行の結果と違います。正しくは %2 です。</translation>
    </message>
    <message>
      <source>The submissions cannot be given a temporary folder: %1</source>
      <translation>提出物を置く一時フォルダーを作れません: %1</translation>
    </message>
    <message>
      <source>The summary, with its headings "#" and "name", is missing, so no numbers are expected.</source>
      <translation>見出し "#" と "name" のある概要がないので、期待する数はありません。</translation>
    </message>
    <message>
      <source>The symbols that another program uses for the values 1, 2, 3...</source>
      <translation>ほかのプログラムで値 1, 2, 3... を表す記号。</translation>
    </message>
    <message>
      <source>The table is now in %1.</source>
      <translation>採点表を %1 に保存しました。</translation>
    </message>
    <message>
      <source>The text is not Unicode, so it was read in the code page CP%1.</source>
      <translation>Unicode ではないため、コードページ CP%1 で読みました。</translation>
    </message>
    <message>
      <source>The text is over 1 MiB, far more than a board.</source>
      <translation>テキストが 1 MiB を超えており、盤面としては大きすぎます。</translation>
    </message>
    <message>
      <source>The time for one submission, %1 seconds, ran out before the check was over. Does the code sleep, or wait for something?</source>
      <translation>チェックが終わる前に、1 人あたりの時間（%1 秒）を使い切りました。コードがスリープしたり、何かを待ったりしていませんか？</translation>
    </message>
    <message>
      <source>The value %1 (%2) takes no part.</source>
      <translation>値 %1（%2）は対象外です。</translation>
    </message>
    <message>
      <source>The workbook has no macros. Excel keeps them only if it is saved as .xlsm.</source>
      <translation>このブックにはマクロがありません。Excel では .xlsm として保存したときだけマクロが残ります。</translation>
    </message>
    <message>
      <source>The workbook has over 1,000 modules.</source>
      <translation>ブックのモジュールが 1,000 個を超えています。</translation>
    </message>
    <message>
      <source>The workbook has over 10,000 sheets.</source>
      <translation>ブックのシートが 10,000 枚を超えています。</translation>
    </message>
    <message>
      <source>The workbook is damaged at %1: %2</source>
      <translation>ブックの %1 が壊れています: %2</translation>
    </message>
    <message>
      <source>The workbook is damaged: a sheet is missing.</source>
      <translation>ブックが壊れています: シートがありません。</translation>
    </message>
    <message>
      <source>The workbook is damaged: it is not a whole zip file.</source>
      <translation>ブックが壊れています。完全な zip ファイルではありません。</translation>
    </message>
    <message>
      <source>The workbook is damaged: the text of a cell is missing.</source>
      <translation>ブックが壊れています。セルの文字列がありません。</translation>
    </message>
    <message>
      <source>The workbook is over 100 MiB when unpacked.</source>
      <translation>ブックを展開すると 100 MiB を超えます。</translation>
    </message>
    <message>
      <source>The workbook is over 20 MiB.</source>
      <translation>ブックが 20 MiB を超えています。</translation>
    </message>
    <message>
      <source>The workbook may have macros too.</source>
      <translation>このブックにはマクロもあるかもしれません。</translation>
    </message>
    <message>
      <source>The zip is damaged there.</source>
      <translation>zip のその部分が壊れています。</translation>
    </message>
    <message>
      <source>Their %1</source>
      <translation>生徒の %1</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>テーマ</translation>
    </message>
    <message>
      <source>There is code already. Replace it with new code?</source>
      <translation>すでにコードがあります。新しいコードに置き換えますか？</translation>
    </message>
    <message>
      <source>There is no board named "%1", only: %2.</source>
      <translation>「%1」という名前の盤面はありません。あるのは次のとおりです: %2。</translation>
    </message>
    <message>
      <source>There is no board: the input is empty.</source>
      <translation>入力が空で、盤面がありません。</translation>
    </message>
    <message>
      <source>There is no code to check yet.</source>
      <translation>チェックするコードがまだありません。</translation>
    </message>
    <message>
      <source>There is no code to save yet.</source>
      <translation>保存するコードがまだありません。</translation>
    </message>
    <message>
      <source>There is no display to open the window on. The commands in "combosheet --help" work without one.</source>
      <translation>ウィンドウを開くディスプレイがありません。「combosheet --help」にあるコマンドはディスプレイなしで使えます。</translation>
    </message>
    <message>
      <source>There is no earlier version of this code yet.</source>
      <translation>このコードには、まだ以前の版がありません。</translation>
    </message>
    <message>
      <source>There is no panel "%1". The panels are: %2.</source>
      <translation>「%1」というパネルはありません。使えるパネル: %2。</translation>
    </message>
    <message>
      <source>These constants are for the supplied phases, further down.</source>
      <translation>下にある、代わりのフェーズが使う定数です。</translation>
    </message>
    <message>
      <source>These stand in for the phases that you have not written yet.</source>
      <translation>まだ書いていないフェーズの代わりに動きます。</translation>
    </message>
    <message>
      <source>These steps write to %1. Click one to go there.</source>
      <translation>%1 に書き込むステップです。クリックするとそこへ移動します。</translation>
    </message>
    <message>
      <source>This ComboSheet was built without the libraries for .xlsm. Install the packages libgsf-1-dev and libzip-dev and build it again, or export the modules as .bas.</source>
      <translation>この ComboSheet は .xlsm 用のライブラリなしでビルドされています。パッケージ libgsf-1-dev と libzip-dev をインストールしてビルドし直すか、モジュールを .bas としてエクスポートしてください。</translation>
    </message>
    <message>
      <source>This ComboSheet was built without the library for that format. Install the package %1 and build it again.</source>
      <translation>この ComboSheet は、その形式用のライブラリなしでビルドされています。パッケージ %1 をインストールしてビルドし直してください。</translation>
    </message>
    <message>
      <source>This JSON is not a ComboSheet document: it lists no "boards".</source>
      <translation>この JSON には "boards" がなく、ComboSheet のドキュメントではありません。</translation>
    </message>
    <message>
      <source>This Python has not been run yet. It can do anything that you can do on this computer, so read it first.</source>
      <translation>この Python はまだ実行していません。ファイルの削除なども実行できるので、先に内容を読んでください。</translation>
    </message>
    <message>
      <source>This Python has not been run yet. Open it, read it, and press “Run it”. Then you can play.</source>
      <translation>この Python はまだ実行していません。開いて内容を読み、「実行する」を押すと、遊べるようになります。</translation>
    </message>
    <message>
      <source>This board has a 0 and no digit above 5, so 0 may be an empty cell or fire.</source>
      <translation>この盤面には 0 があり、5 より大きい数字がないため、0 が空のセルか火か分かりません。</translation>
    </message>
    <message>
      <source>This board has no breakpoints, so there are no stops to make frames from.</source>
      <translation>この盤面にはブレークポイントがないので、コマにする場面がありません。</translation>
    </message>
    <message>
      <source>This board has no expected result yet.</source>
      <translation>期待する結果は、まだ決めていません。</translation>
    </message>
    <message>
      <source>This board has pieces that %1 does not have, and no game is named.</source>
      <translation>この盤面には「%1」にない種類がありますが、ゲームの指定がありません。</translation>
    </message>
    <message>
      <source>This board has the size of a %1 field, and no game is named.</source>
      <translation>この盤面は「%1」のフィールドの大きさですが、ゲームの指定がありません。</translation>
    </message>
    <message>
      <source>This board's rules</source>
      <translation>この盤面のルール</translation>
    </message>
    <message>
      <source>This cell</source>
      <translation>このセル</translation>
    </message>
    <message>
      <source>This changes the selected range. If you have selected none, it changes the whole board.</source>
      <translation>範囲を選んでいればその中、そうでなければ盤面全体が対象です。</translation>
    </message>
    <message>
      <source>This code imports %1, which may be another student's work, so its feedback page shows no board and no code. If the files belong together, put them in one folder.</source>
      <translation>このコードが import している %1 は、ほかの生徒の提出物かもしれません。そのため、フィードバックのページには盤面とコードを載せません。1 人分のファイルなら、1 つのフォルダーにまとめてください。</translation>
    </message>
    <message>
      <source>This colour</source>
      <translation>この色を</translation>
    </message>
    <message>
      <source>This comment has no earlier versions.</source>
      <translation>このコメントに以前の版はありません。</translation>
    </message>
    <message>
      <source>This document has changes that are not saved.</source>
      <translation>このドキュメントには保存していない変更があります。</translation>
    </message>
    <message>
      <source>This document has format version %1, and this ComboSheet reads up to version %2. Open it with a newer ComboSheet.</source>
      <translation>このドキュメントの形式はバージョン %1 ですが、この ComboSheet が読めるのはバージョン %2 までです。新しい ComboSheet で開いてください。</translation>
    </message>
    <message>
      <source>This document holds Python, which can do anything that you can do on this computer. Read the code first, and then add --allow-python.</source>
      <translation>このドキュメントには Python のコードが入っています。ファイルの削除なども実行できるので、内容を読んでから --allow-python を付けてください。</translation>
    </message>
    <message>
      <source>This document holds no code.</source>
      <translation>このドキュメントにコードはありません。</translation>
    </message>
    <message>
      <source>This document's boards of this game</source>
      <translation>このドキュメントにある、このゲームの盤面</translation>
    </message>
    <message>
      <source>This file has no expected results. Only a document or the workbook of a suite can hold them.</source>
      <translation>このファイルには期待する結果がありません。期待する結果を持てるのは、ドキュメントと、盤面の一覧のブックだけです。</translation>
    </message>
    <message>
      <source>This game has no examples.</source>
      <translation>このゲームには例がありません。</translation>
    </message>
    <message>
      <source>This grouping method is never wrong. Choose two-pass, or sweep with a number of passes.</source>
      <translation>このグループ分けの方法は間違えません。two-pass か、走査の回数を決めた sweep を選んでください。</translation>
    </message>
    <message>
      <source>This grouping method is never wrong. Try --grouping two-pass, or --grouping sweep --passes 3.</source>
      <translation>このグループ分けの方法は間違えません。--grouping two-pass か --grouping sweep --passes 3 を試してください。</translation>
    </message>
    <message>
      <source>This is a long run. You can step through it once it has been worked out.</source>
      <translation>長い実行です。計算が終わるとステップ実行できます。</translation>
    </message>
    <message>
      <source>This is a short link: the board is kept on that site, and ComboSheet fetches nothing. Open it in a browser and copy the long link.</source>
      <translation>これは短縮リンクです。盤面はそのサイトに保存されており、ComboSheet は通信を行いません。ブラウザーで開いて長いリンクをコピーしてください。</translation>
    </message>
    <message>
      <source>This is an .xls workbook, or one with a password. Save it as a plain .xlsm.</source>
      <translation>これは .xls 形式か、パスワード付きのブックです。パスワードなしの .xlsm として保存してください。</translation>
    </message>
    <message>
      <source>This is an .xls workbook, or one with a password. Save it as a plain .xlsx or as CSV.</source>
      <translation>これは .xls 形式かパスワード付きのブックです。通常の .xlsx か CSV で保存してください。</translation>
    </message>
    <message>
      <source>This is called at the start of each wave. Reset your own variables here.</source>
      <translation>各ウェーブの最初に呼ばれます。自分の変数はここで初期化します。</translation>
    </message>
    <message>
      <source>This is not a lesson or a document as ComboSheet saves them.</source>
      <translation>ComboSheet が保存したレッスンでもドキュメントでもありません。</translation>
    </message>
    <message>
      <source>This is not an Excel .xlsx workbook: it has no %1. Save it as .xlsx or as CSV.</source>
      <translation>%1 がないため、Excel の .xlsx ブックではありません。.xlsx か CSV で保存してください。</translation>
    </message>
    <message>
      <source>This is not text in an encoding that can be read: UTF-8, UTF-16 with a byte order mark, or the code page CP%1.</source>
      <translation>読める文字コードのテキストではありません。UTF-8、BOM 付き UTF-16、コードページ CP%1 に対応しています。</translation>
    </message>
    <message>
      <source>This is the adapter, which you can edit. It will be saved as %1. Your game is not changed.</source>
      <translation>これがアダプターで、編集できます。%1 として保存します。ゲームは書き換えません。</translation>
    </message>
    <message>
      <source>This is the last page. Esc leaves the full screen.</source>
      <translation>これが最後のページです。Esc で全画面を抜けます。</translation>
    </message>
    <message>
      <source>This page cannot run code. Open the lesson in ComboSheet, and the program checks what you write.</source>
      <translation>このページではコードを実行できません。ComboSheet でこのレッスンを開くと、書いたコードの答え合わせができます。</translation>
    </message>
    <message>
      <source>This page needs JavaScript.</source>
      <translation>このページには JavaScript が必要です。</translation>
    </message>
    <message>
      <source>This phase is not written yet. To write it, replace the next line.</source>
      <translation>このフェーズはまだ書いていません。次の行を自分のコードに置き換えます。</translation>
    </message>
    <message>
      <source>This plays wave after wave in Excel, once you have written every phase. ComboSheet has a loop of its own, and never calls this one.</source>
      <translation>すべてのフェーズを書き終えたら、Excel でウェーブを繰り返します。ComboSheet は自分のループを使うので、これは呼びません。</translation>
    </message>
    <message>
      <source>This run has no %1 in wave %2. It ends with %3 in wave %4.</source>
      <translation>この実行のウェーブ %2 に %1 はありません。ウェーブ %4 の %3 で終わります。</translation>
    </message>
    <message>
      <source>This screen has no room for more. Teach &gt; Present (F12) shows the board larger.</source>
      <translation>この画面ではこれ以上拡大できません。「授業 &gt; プレゼンテーション」（F12）なら、盤面をもっと大きく表示できます。</translation>
    </message>
    <message>
      <source>This sheet</source>
      <translation>このシート</translation>
    </message>
    <message>
      <source>This sheet shows one moment of the run. It holds values, not formulas.</source>
      <translation>実行のある時点を、数式ではなく値で示しています。</translation>
    </message>
    <message>
      <source>This was not run, because the code had to be stopped on %1 other boards.</source>
      <translation>ほかの %1 個の盤面でコードを強制的に止めたため、この盤面は実行していません。</translation>
    </message>
    <message>
      <source>This writes a page for each board, with its start, its waves and its end.</source>
      <translation>盤面ごとに 1 ページを作り、最初の状態、各ウェーブ、最後の状態を載せます。</translation>
    </message>
    <message>
      <source>This writes a summary, and a sheet for each board. You can open it here again, change it and save it.</source>
      <translation>一覧のシートと、盤面ごとのシートを作ります。ここでもう一度開いて、変更して保存できます。</translation>
    </message>
    <message>
      <source>This writes a test for each board, which you can run on a program of your own.</source>
      <translation>自分のプログラムで実行するテストを、盤面ごとに作ります。</translation>
    </message>
    <message>
      <source>This writes one file that steps through the run in any browser, without a network. It opens at the moment that you see now.</source>
      <translation>この実行をブラウザーでたどれるファイルを 1 つ作ります。ネットワークは要りません。いま表示している時点から開きます。</translation>
    </message>
    <message>
      <source>This writes the board with formulas that find its matches, and the sheet after every phase.</source>
      <translation>そろった場所を数式で求める盤面と、各フェーズの直後のシートを作ります。</translation>
    </message>
    <message>
      <source>This writes the starting board and its result, ready to paste into a program.</source>
      <translation>最初の盤面とその結果を、プログラムに貼り付けられる形にします。</translation>
    </message>
    <message>
      <source>Tick the phases that you asked for. If you tick none, every phase that a student has written is graded.</source>
      <translation>課題にしたフェーズを選んでください。何も選ばないと、生徒が書いたフェーズをすべて採点します。</translation>
    </message>
    <message>
      <source>Timeline</source>
      <translation>タイムライン</translation>
    </message>
    <message>
      <source>To be an adapter, the file also needs a settings line, such as: %1</source>
      <translation>アダプターにするには、次のような設定行も必要です: %1</translation>
    </message>
    <message>
      <source>To change it, type the colours, or choose one in the palette and paint with it. F6 leaves the grid.</source>
      <translation>変更するには、色を入力するか、パレットで色を選んで塗ります。F6 で表から出ます。</translation>
    </message>
    <message>
      <source>To fill in</source>
      <translation>記入させるもの</translation>
    </message>
    <message>
      <source>To find the board, ComboSheet runs this Python. Have you read it?</source>
      <translation>盤面を探すために、この Python を実行します。内容は読みましたか？</translation>
    </message>
    <message>
      <source>To mark a cell, write the board's value times 10. Any other cell may hold the board's value or 0, or stay empty.</source>
      <translation>印を付けるセルには、盤面の値の 10 倍を書きます。ほかのセルは、盤面の値のままでも、0 や空でもかまいません。</translation>
    </message>
    <message>
      <source>To name the game, add one of these: %1.</source>
      <translation>ゲームを指定するには、次のどれかを付けてください: %1。</translation>
    </message>
    <message>
      <source>To see all of this page, open it in a web browser.</source>
      <translation>このページの全体を見るには、ウェブブラウザーで開いてください。</translation>
    </message>
    <message>
      <source>To see where your program goes wrong, copy one of its grids and paste it onto the same layer. The cells that differ are then highlighted.</source>
      <translation>どこで食い違うかを調べるには、プログラムが出力した表をコピーして、同じレイヤーに貼り付けてください。違うセルが強調されます。</translation>
    </message>
    <message>
      <source>To the breakpoint</source>
      <translation>ブレークポイントまで</translation>
    </message>
    <message>
      <source>To use another, give --encoding, or choose File &gt; Encoding in the window.</source>
      <translation>別のものを使うには、--encoding を指定するか、ウィンドウで「ファイル &gt; 文字コード」を選んでください。</translation>
    </message>
    <message>
      <source>Toggle breakpoint</source>
      <translation>ブレークポイントの切り替え</translation>
    </message>
    <message>
      <source>Try it</source>
      <translation>試す</translation>
    </message>
    <message>
      <source>Try this document's boards first</source>
      <translation>このドキュメントの盤面を先に試す</translation>
    </message>
    <message>
      <source>Try your own boards first. Give a document, a workbook or a text file.</source>
      <translation>自分の盤面を先に試します。ドキュメント、ブック、テキストのどれかを指定します。</translation>
    </message>
    <message>
      <source>Trying</source>
      <translation>試しています</translation>
    </message>
    <message>
      <source>Trying the functions of your game…</source>
      <translation>ゲームの関数を試しています…</translation>
    </message>
    <message>
      <source>Turn %1</source>
      <translation>ターン %1</translation>
    </message>
    <message>
      <source>Turn %1 of %2</source>
      <translation>ターン %1 / %2</translation>
    </message>
    <message>
      <source>Turn the refill on</source>
      <translation>補充ありにする</translation>
    </message>
    <message>
      <source>Turns</source>
      <translation>これまでのターン</translation>
    </message>
    <message>
      <source>Type 0 for empty, or: %1.</source>
      <translation>空は 0、そのほかは次の数字を入力します: %1。</translation>
    </message>
    <message>
      <source>Type a colour, or rows such as RRR/BGL, and press Enter</source>
      <translation>色か RRR/BGL のような行を入力して Enter</translation>
    </message>
    <message>
      <source>Type a condition or pick an example, then press Find.</source>
      <translation>条件を入力するか例を選んで、「検索」を押してください。</translation>
    </message>
    <message>
      <source>Type a number first.</source>
      <translation>先に数を入力してください。</translation>
    </message>
    <message>
      <source>Type a number into the board, and the masks follow.</source>
      <translation>盤面に数字を入力すると、マスクも連動します。</translation>
    </message>
    <message>
      <source>Type letters from %1. They fill the gaps from the floor up, until they run out.</source>
      <translation>%1 の文字で指定します。使い切るまで、空きを下から埋めます。</translation>
    </message>
    <message>
      <source>Type numbers into the board, then open it in ComboSheet.</source>
      <translation>盤面に数字を入力してから、ComboSheet で開いてください。</translation>
    </message>
    <message>
      <source>Type the colours, row after row. Excel's keys work.</source>
      <translation>色を 1 行ずつ入力してください。Excel と同じキーが使えます。</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>元に戻す</translation>
    </message>
    <message>
      <source>Undo: %1</source>
      <translation>元に戻す: %1</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>無題</translation>
    </message>
    <message>
      <source>Usage: %1</source>
      <translation>使い方: %1</translation>
    </message>
    <message>
      <source>Use it as my code</source>
      <translation>自分のコードとして使う</translation>
    </message>
    <message>
      <source>Use only the colours that are dealt, and no garbage.</source>
      <translation>生成される色だけを使い、おじゃまは入れません。</translation>
    </message>
    <message>
      <source>Use the moment on screen</source>
      <translation>表示中の時点にする</translation>
    </message>
    <message>
      <source>Use the rules, input and answer of an online judge: %1. Other options override these.</source>
      <translation>オンラインジャッジのルール、入力、答え方: %1。ほかのオプションが優先されます。</translation>
    </message>
    <message>
      <source>Use your own boards, from a document or from a file with one board on each line.</source>
      <translation>自分の盤面を使います。ドキュメントか、1 行に 1 つずつ盤面を書いたファイルを指定します。</translation>
    </message>
    <message>
      <source>VBA literals</source>
      <translation>VBA リテラル</translation>
    </message>
    <message>
      <source>VBA tests can have only one size and one set of rules. Some boards (%2) were left out, because theirs differ from those of "%1".</source>
      <translation>VBA のテストに使えるサイズとルールは 1 種類だけです。「%1」と違う盤面（%2）は除きました。</translation>
    </message>
    <message>
      <source>Variables</source>
      <translation>変数</translation>
    </message>
    <message>
      <source>Variables at the end</source>
      <translation>終わったときの変数</translation>
    </message>
    <message>
      <source>Variables of the built-in %1</source>
      <translation>組み込みの %1 の変数</translation>
    </message>
    <message>
      <source>Watch</source>
      <translation>ウォッチ</translation>
    </message>
    <message>
      <source>Watch a value, such as r + 1</source>
      <translation>r + 1 などの値をウォッチ</translation>
    </message>
    <message>
      <source>Watch this</source>
      <translation>これをウォッチ</translation>
    </message>
    <message>
      <source>Watch your code run, step by step</source>
      <translation>自分のコードの動きを 1 ステップずつ見る</translation>
    </message>
    <message>
      <source>Wave %1 of %2</source>
      <translation>ウェーブ %1 / %2</translation>
    </message>
    <message>
      <source>Wave %1, %2: the first cell that differs is %3.</source>
      <translation>ウェーブ %1 の %2: 最初に違うセルは %3 です。</translation>
    </message>
    <message>
      <source>Wave %1, %2: the program printed no %3 grid.</source>
      <translation>ウェーブ %1 の %2: プログラムは %3 の表を出力しませんでした。</translation>
    </message>
    <message>
      <source>Wave %1: %2</source>
      <translation>ウェーブ %1: %2</translation>
    </message>
    <message>
      <source>Waves</source>
      <translation>ウェーブ数</translation>
    </message>
    <message>
      <source>Web page</source>
      <translation>ウェブページ</translation>
    </message>
    <message>
      <source>What the program prints: %1 (default: combos).</source>
      <translation>プログラムが出力するもの: %1（既定: combos）。</translation>
    </message>
    <message>
      <source>What to measure</source>
      <translation>測定する内容</translation>
    </message>
    <message>
      <source>What you leave empty is not compared.</source>
      <translation>空欄の項目は比べません。</translation>
    </message>
    <message>
      <source>When you change the size, the bottom left corner of the board is kept.</source>
      <translation>サイズを変えても、盤面の左下の部分は残ります。</translation>
    </message>
    <message>
      <source>Where to put the folder "%1"</source>
      <translation>フォルダー「%1」を作る場所</translation>
    </message>
    <message>
      <source>Whether 0 is the first colour or an empty cell.</source>
      <translation>0 を最初の色とするか、空のセルとするか。</translation>
    </message>
    <message>
      <source>Which board of a document to use (default: the first).</source>
      <translation>ドキュメントのどの盤面を使うか（既定: 最初の盤面）。</translation>
    </message>
    <message>
      <source>While your code runs, this shows which function called which.</source>
      <translation>自分のコードの実行中に、どの関数がどの関数を呼び出したかをここに表示します。</translation>
    </message>
    <message>
      <source>Why it is right</source>
      <translation>正解の理由</translation>
    </message>
    <message>
      <source>Why this value?</source>
      <translation>この値になった理由</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>なぜ？</translation>
    </message>
    <message>
      <source>With --code, print the verdicts as JSON.</source>
      <translation>--code の判定を JSON で出力します。</translation>
    </message>
    <message>
      <source>With colours that I type…</source>
      <translation>色の順を指定…</translation>
    </message>
    <message>
      <source>With this board's refill</source>
      <translation>この盤面の補充の設定を使う</translation>
    </message>
    <message>
      <source>With this one</source>
      <translation>この色と</translation>
    </message>
    <message>
      <source>Working out the run</source>
      <translation>実行を計算中</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>処理中…</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>ワークシート</translation>
    </message>
    <message>
      <source>Worksheet…</source>
      <translation>ワークシート…</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>書き出す範囲</translation>
    </message>
    <message>
      <source>Write a lesson</source>
      <translation>レッスンを書く</translation>
    </message>
    <message>
      <source>Write a line for each wrong answer that you expect. For example, “2: That is the number of rows.”</source>
      <translation>予想される誤答ごとに 1 行ずつ書きます。例:「2: それは行の数です。」</translation>
    </message>
    <message>
      <source>Write a phase</source>
      <translation>フェーズを書く</translation>
    </message>
    <message>
      <source>Write a phase yourself, and step through it on this sheet, forwards and backwards. If a cell comes out wrong, you are shown the line that wrote it. The built-in phases run in place of those that you leave out. You can also open a whole game that you have written, and have it checked.</source>
      <translation>フェーズを自分で書いて、このシートの上で 1 ステップずつ進めたり戻したりできます。セルの値が間違っていれば、それを書き込んだ行が分かります。書かなかったフェーズは、組み込みのものが動きます。自作のゲーム全体を開いて、チェックすることもできます。</translation>
    </message>
    <message>
      <source>Write a web page for each student. A name that ends in .zip gives a zip for Moodle.</source>
      <translation>生徒ごとにウェブページを書き出します。名前が .zip で終わるときは Moodle 用の zip にします。</translation>
    </message>
    <message>
      <source>Write each cell's group size in %1.</source>
      <translation>各セルのグループの大きさを「%1」に書きます。</translation>
    </message>
    <message>
      <source>Write every board. The format must be one of %1.</source>
      <translation>すべての盤面を書き出します。形式は %1 のいずれかです。</translation>
    </message>
    <message>
      <source>Write every step as JSON Lines. Give - to print them.</source>
      <translation>全ステップを JSON Lines で書き出します。- は標準出力です。</translation>
    </message>
    <message>
      <source>Write feedback for everyone</source>
      <translation>全員のフィードバックを書き出す</translation>
    </message>
    <message>
      <source>Write the answer key to a PDF of its own.</source>
      <translation>解答を別の PDF に書き出します。</translation>
    </message>
    <message>
      <source>Write the table as .csv or .xlsx.</source>
      <translation>表を .csv か .xlsx で書き出します。</translation>
    </message>
    <message>
      <source>Write this in ComboSheet</source>
      <translation>ComboSheet で書く問題です</translation>
    </message>
    <message>
      <source>Write this in ComboSheet, which checks it.</source>
      <translation>ComboSheet で書くと、正しいかどうかをチェックできます。</translation>
    </message>
    <message>
      <source>Writes %1.</source>
      <translation>%1 に書きます。</translation>
    </message>
    <message>
      <source>Writes a PDF of boards with blank layers to fill in, and its answer key.</source>
      <translation>盤面と記入用の空のレイヤーを並べた問題と、その解答を PDF に書き出します。</translation>
    </message>
    <message>
      <source>Writes a board, one moment of its run, the whole run or a lesson in another format.</source>
      <translation>盤面、実行のある時点、実行全体、またはレッスンを、別の形式で書き出します。</translation>
    </message>
    <message>
      <source>Writing</source>
      <translation>書き出し中</translation>
    </message>
    <message>
      <source>Written for</source>
      <translation>対象</translation>
    </message>
    <message>
      <source>Crosses show the wrong cells (%1 in all). %2</source>
      <translation>間違っているセル（%1 個）に × を付けました。%2</translation>
    </message>
    <message>
      <source>You answered %1 out of %2 correctly.</source>
      <translation>%2 問中 %1 問に正解しました。</translation>
    </message>
    <message>
      <source>You can change that character, or save the file as UTF-8, which Excel's editor would garble.</source>
      <translation>その文字を直すか、UTF-8 で保存してください。UTF-8 は Excel のエディターでは文字化けします。</translation>
    </message>
    <message>
      <source>You can compare `combos`, `waves`, `cleared`, `largest`, `score` or a cell, as in `D13 == red`. Join the parts with `and`, `or` and `not`.</source>
      <translation>`combos`、`waves`、`cleared`、`largest`、`score` や、`D13 == 赤` のようにセルを比べます。`and`、`or`、`not` でつなげます。</translation>
    </message>
    <message>
      <source>You can grade the class again once your comments have been saved.</source>
      <translation>コメントが保存されたら、もう一度採点できます。</translation>
    </message>
    <message>
      <source>You can leave this empty. A condition such as `combos &gt;= 2` can compare cells, colours, the names under Variables, `wave`, `combos`, `waves`, `cleared`, `score` and `largest`. Join its parts with `and`, `or` and `not`.</source>
      <translation>空のままでもかまいません。`combos &gt;= 2` のように、セル、色、「変数」にある名前、`wave`、`combos`、`waves`、`cleared`、`score`、`largest` を比べます。`and`、`or`、`not` でつなげます。</translation>
    </message>
    <message>
      <source>You can predict only the built-in phases. Switch your own off in the Code menu first.</source>
      <translation>予想できるのは組み込みのフェーズだけです。自分のフェーズは「コード」メニューでオフにできます。</translation>
    </message>
    <message>
      <source>You can step through this game once its board has been found.</source>
      <translation>このゲームの盤面が見つかるまで、ステップ実行はできません。</translation>
    </message>
    <message>
      <source>You cannot edit %1. To compare it with your program's, paste a whole %2 grid of numbers.</source>
      <translation>「%1」は編集できません。自分のプログラムの結果と比べるには、%2 の数値の表全体を貼り付けてください。</translation>
    </message>
    <message>
      <source>You have changed a comment. Write the feedback or the table again to include it.</source>
      <translation>コメントが変わりました。反映するには、フィードバックや採点表をもう一度書き出してください。</translation>
    </message>
    <message>
      <source>You have finished the lesson, and answered every question correctly.</source>
      <translation>すべての問題に正解して、レッスンを終えました。</translation>
    </message>
    <message>
      <source>You have finished this lesson. Go on to the next one, or ask your teacher for it.</source>
      <translation>このレッスンは終わりです。次のレッスンに進みましょう。手元にないときは、先生に聞いてください。</translation>
    </message>
    <message>
      <source>You have not filled anything in yet, but this phase does change something.</source>
      <translation>まだ何も記入されていません。このフェーズで変わるセルがあります。</translation>
    </message>
    <message>
      <source>You have not written a phase yet, so the game will use the built-in ones. Which language should it be in?</source>
      <translation>まだフェーズを書いていないので、組み込みのフェーズでゲームを作ります。どの言語にしますか？</translation>
    </message>
    <message>
      <source>You have written %1 of the %2 phases of your game.</source>
      <translation>ゲームの %2 個のフェーズのうち、%1 個を書きました。</translation>
    </message>
    <message>
      <source>You need no other course first. This one begins with playing, and ends with your own game.</source>
      <translation>このコースだけで学べます。まず遊んでみて、最後には自分のゲームができあがります。</translation>
    </message>
    <message>
      <source>You still have %1 of the questions to answer. The lesson gets a tick when they are all correct.</source>
      <translation>まだ正解していない問題が %1 問あります。すべて正解するとレッスンに ✓ が付きます。</translation>
    </message>
    <message>
      <source>Your %1</source>
      <translation>あなたの %1</translation>
    </message>
    <message>
      <source>Your answer</source>
      <translation>あなたの答え</translation>
    </message>
    <message>
      <source>Your answers are kept on this device only.</source>
      <translation>答えは、この端末にだけ保存されます。</translation>
    </message>
    <message>
      <source>Your boards</source>
      <translation>自分の盤面</translation>
    </message>
    <message>
      <source>Your boards that agree: %1 of %2</source>
      <translation>一致した自分の盤面: %1 / %2</translation>
    </message>
    <message>
      <source>Your code</source>
      <translation>自分のコード</translation>
    </message>
    <message>
      <source>Your comment for %1</source>
      <translation>%1 さんへのコメント</translation>
    </message>
    <message>
      <source>Your comment is saved as you type, and goes on the student's page. Ctrl+Down takes you to the next student.</source>
      <translation>入力するとすぐ保存され、この生徒のページに載ります。Ctrl+↓ で次の生徒に進めます。</translation>
    </message>
    <message>
      <source>Your comments are not saved yet. They will be, as soon as that is possible.</source>
      <translation>コメントはまだ保存されていません。保存できるようになりしだい保存します。</translation>
    </message>
    <message>
      <source>Your file of code has changes that are not saved.</source>
      <translation>コードのファイルに保存していない変更があります。</translation>
    </message>
    <message>
      <source>Your game</source>
      <translation>自分のゲーム</translation>
    </message>
    <message>
      <source>Your groups are correct, and only the order of their numbers differs. %1</source>
      <translation>グループは合っていて、番号の順序だけが違います。%1</translation>
    </message>
    <message>
      <source>Your latest comments could not be saved, and will be lost if you close the window now. Make room on the disk, or copy them somewhere else.</source>
      <translation>最新のコメントを保存できていません。今ウィンドウを閉じると失われます。ディスクの空きを増やすか、コメントを別の場所にコピーしてください。</translation>
    </message>
    <message>
      <source>Your latest work in the lessons could not be saved. Make room on the disk, or save your programs somewhere else.</source>
      <translation>レッスンの最新の作業を保存できませんでした。ディスクの空きを増やすか、プログラムを別の場所に保存してください。</translation>
    </message>
    <message>
      <source>Your phases</source>
      <translation>自分のフェーズ</translation>
    </message>
    <message>
      <source>Your program is saved for this course.</source>
      <translation>このコースのプログラムを保存しました。</translation>
    </message>
    <message>
      <source>Your program is started once for each board, without a shell. It reads the rows from standard input, and prints its answer. The last number or grid that it prints is taken as the answer.</source>
      <translation>プログラムは盤面ごとに 1 回、シェルを介さずに起動されます。標準入力から各行を読み、答えを出力してください。最後の整数または表が答えになります。</translation>
    </message>
    <message>
      <source>Your program was changed in another window. If something is missing, look under Earlier versions.</source>
      <translation>プログラムが別のウィンドウで変更されました。消えた内容があれば「以前の版」を見てください。</translation>
    </message>
    <message>
      <source>Your progress in the lessons is saved.</source>
      <translation>レッスンの進み具合を保存しました。</translation>
    </message>
    <message>
      <source>Your work in the lessons is not saved yet. It will be, as soon as that is possible.</source>
      <translation>レッスンの作業がまだ保存されていません。保存できるようになりしだい保存します。</translation>
    </message>
    <message>
      <source>Your work on %1 has been recovered. When you save, you will be asked where to put it.</source>
      <translation>%1 の作業を復元しました。保存するときに、保存先を選んでください。</translation>
    </message>
    <message>
      <source>Yours is correct when it empties the same cells.</source>
      <translation>同じセルを空にすれば正解です。</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>拡大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>縮小</translation>
    </message>
    <message>
      <source>`input()` cannot be used here, because there is nowhere to type. Move it under the line `if __name__ == "__main__":`</source>
      <translation>ここには入力する場所がないので、`input()` は使えません。`if __name__ == "__main__":` の下に移してください。</translation>
    </message>
    <message>
      <source>`swaps` is the number of swaps that would make a match.</source>
      <translation>`swaps` は、入れ替えてそろう手の数です。</translation>
    </message>
    <message>
      <source>`wrong` means that the grouping method splits a group.</source>
      <translation>`wrong` は、グループ分けの方法が 1 つのグループを分けてしまうことを表します。</translation>
    </message>
    <message>
      <source>a board</source>
      <translation>盤面</translation>
    </message>
    <message>
      <source>a cell changes</source>
      <translation>セルの変化時</translation>
    </message>
    <message>
      <source>a file</source>
      <translation>ファイル</translation>
    </message>
    <message>
      <source>a file, not yet saved</source>
      <translation>ファイル（未保存）</translation>
    </message>
    <message>
      <source>a final board</source>
      <translation>最後の盤面</translation>
    </message>
    <message>
      <source>a number</source>
      <translation>数を入力</translation>
    </message>
    <message>
      <source>after %1</source>
      <translation>%1 の後</translation>
    </message>
    <message>
      <source>agrees</source>
      <translation>一致</translation>
    </message>
    <message>
      <source>all the boards (%1)</source>
      <translation>すべての盤面（%1 個）</translation>
    </message>
    <message>
      <source>as expected</source>
      <translation>期待どおり</translation>
    </message>
    <message>
      <source>as you type</source>
      <translation>入力に合わせて更新</translation>
    </message>
    <message>
      <source>at step %1</source>
      <translation>ステップ %1</translation>
    </message>
    <message>
      <source>at the end</source>
      <translation>終了時</translation>
    </message>
    <message>
      <source>at the start</source>
      <translation>開始時</translation>
    </message>
    <message>
      <source>blank</source>
      <translation>空欄</translation>
    </message>
    <message>
      <source>board %1</source>
      <translation>盤面 %1 </translation>
    </message>
    <message>
      <source>boards</source>
      <translation>盤面</translation>
    </message>
    <message>
      <source>built in</source>
      <translation>組み込み</translation>
    </message>
    <message>
      <source>cannot be read</source>
      <translation>読み込めない</translation>
    </message>
    <message>
      <source>chain %1</source>
      <translation>%1 連鎖目</translation>
    </message>
    <message>
      <source>chain of %1</source>
      <translation>%1 連鎖</translation>
    </message>
    <message>
      <source>changed</source>
      <translation>変更あり</translation>
    </message>
    <message>
      <source>cleared %1</source>
      <translation>消えた数 %1</translation>
    </message>
    <message>
      <source>combos %1</source>
      <translation>コンボ %1</translation>
    </message>
    <message>
      <source>did not run</source>
      <translation>実行なし</translation>
    </message>
    <message>
      <source>differs, first at %1</source>
      <translation>不一致。最初は %1</translation>
    </message>
    <message>
      <source>differs: expected %1, actual %2</source>
      <translation>不一致: 期待値 %1、実際 %2</translation>
    </message>
    <message>
      <source>digits</source>
      <translation>数字</translation>
    </message>
    <message>
      <source>does not run</source>
      <translation>実行できない</translation>
    </message>
    <message>
      <source>expected %1</source>
      <translation>期待値 %1</translation>
    </message>
    <message>
      <source>final: %1 holds "%2", expected "%3"</source>
      <translation>final: %1 は "%2"、期待値は "%3"</translation>
    </message>
    <message>
      <source>found: %1</source>
      <translation>%1 件</translation>
    </message>
    <message>
      <source>gif: how long each frame is shown.</source>
      <translation>gif: 1 コマを表示する秒数。</translation>
    </message>
    <message>
      <source>hidden row</source>
      <translation>隠れた行</translation>
    </message>
    <message>
      <source>html, pdf, gif, numbered png files: how often a frame is taken.</source>
      <translation>html、pdf、gif、連番 png: コマを取る間隔。</translation>
    </message>
    <message>
      <source>html, pdf, gif, numbered png files: the first frame.</source>
      <translation>html、pdf、gif、連番 png: 最初のコマ。</translation>
    </message>
    <message>
      <source>html, pdf, gif, numbered png files: the last frame.</source>
      <translation>html、pdf、gif、連番 png: 最後のコマ。</translation>
    </message>
    <message>
      <source>in both runs</source>
      <translation>縦横両方の並び</translation>
    </message>
    <message>
      <source>in this document</source>
      <translation>ドキュメント内</translation>
    </message>
    <message>
      <source>it cannot be unpacked.</source>
      <translation>展開できません。</translation>
    </message>
    <message>
      <source>it is missing or cut short.</source>
      <translation>見つからないか、途中で切れています。</translation>
    </message>
    <message>
      <source>it is not a VBA project that can be opened.</source>
      <translation>VBA プロジェクトとして開けません。</translation>
    </message>
    <message>
      <source>it is not an ordinary file</source>
      <translation>通常のファイルではありません</translation>
    </message>
    <message>
      <source>kept from lesson to lesson</source>
      <translation>次のレッスンに引き継がれます</translation>
    </message>
    <message>
      <source>letters</source>
      <translation>文字</translation>
    </message>
    <message>
      <source>letters is "%1"; it must be one to nine different symbols, such as ABCDEF, and none of them a dot, separator, quote, bracket or #.</source>
      <translation>letters が「%1」です。ABCDEF のように、互いに異なる 1～9 個の記号にしてください。ドット、区切り文字、引用符、かっこ、# は使えません。</translation>
    </message>
    <message>
      <source>line %1</source>
      <translation>%1 行目</translation>
    </message>
    <message>
      <source>my code</source>
      <translation>自分のコード</translation>
    </message>
    <message>
      <source>my course program</source>
      <translation>コースのプログラム</translation>
    </message>
    <message>
      <source>never ends</source>
      <translation>終わらない</translation>
    </message>
    <message>
      <source>no %1 written</source>
      <translation>%1 がない</translation>
    </message>
    <message>
      <source>no code</source>
      <translation>コードなし</translation>
    </message>
    <message>
      <source>no match</source>
      <translation>消えない</translation>
    </message>
    <message>
      <source>no phase written</source>
      <translation>フェーズがない</translation>
    </message>
    <message>
      <source>no result</source>
      <translation>結果なし</translation>
    </message>
    <message>
      <source>none</source>
      <translation>なし</translation>
    </message>
    <message>
      <source>none of the choices</source>
      <translation>どの選択肢でもない</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>まだありません</translation>
    </message>
    <message>
      <source>not as expected</source>
      <translation>期待値と違います</translation>
    </message>
    <message>
      <source>not run</source>
      <translation>未実行</translation>
    </message>
    <message>
      <source>note: %1</source>
      <translation>補足: %1</translation>
    </message>
    <message>
      <source>nothing expected</source>
      <translation>期待値なし</translation>
    </message>
    <message>
      <source>nothing left</source>
      <translation>もう消えない</translation>
    </message>
    <message>
      <source>nothing: only warn me</source>
      <translation>指定しない（警告だけ）</translation>
    </message>
    <message>
      <source>only when the refill is random</source>
      <translation>補充がランダムのときだけ</translation>
    </message>
    <message>
      <source>out of time</source>
      <translation>時間切れ</translation>
    </message>
    <message>
      <source>page %1</source>
      <translation>%1 ページ目</translation>
    </message>
    <message>
      <source>page %1 of %2</source>
      <translation>%1 / %2 ページ</translation>
    </message>
    <message>
      <source>phases right: %1</source>
      <translation>正解のフェーズ: %1</translation>
    </message>
    <message>
      <source>png, svg, gif: the size, from 0.1 to 16 times the usual.</source>
      <translation>png、svg、gif: 大きさ。通常の 0.1～16 倍。</translation>
    </message>
    <message>
      <source>read</source>
      <translation>読み取り</translation>
    </message>
    <message>
      <source>read only</source>
      <translation>読み取り専用</translation>
    </message>
    <message>
      <source>replaced: %1</source>
      <translation>%1 件を置換</translation>
    </message>
    <message>
      <source>right</source>
      <translation>正解</translation>
    </message>
    <message>
      <source>row %1</source>
      <translation>行 %1 </translation>
    </message>
    <message>
      <source>run to the end</source>
      <translation>最後まで実行</translation>
    </message>
    <message>
      <source>score %1</source>
      <translation>得点 %1</translation>
    </message>
    <message>
      <source>score: this game has none, expected %1</source>
      <translation>score: このゲームに得点はありません。期待値は %1</translation>
    </message>
    <message>
      <source>sheet</source>
      <translation>シート</translation>
    </message>
    <message>
      <source>size is "%1"; it must be columns x rows, from 1x1 to 30x30, such as 6x5.</source>
      <translation>size が「%1」です。6x5 のように、列 x 行を 1x1～30x30 で指定してください。</translation>
    </message>
    <message>
      <source>skyfall is "%1"; it must be on, off, or letters from %2.</source>
      <translation>skyfall が「%1」です。on、off、または %2 の文字を指定してください。</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>標準入力</translation>
    </message>
    <message>
      <source>step %1 of %2 · %3 cells read · %4 written</source>
      <translation>ステップ %1 / %2 · 読み取り %3 · 書き込み %4</translation>
    </message>
    <message>
      <source>stopped</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>stops with an error</source>
      <translation>エラーで止まる</translation>
    </message>
    <message>
      <source>switched off</source>
      <translation>オフ</translation>
    </message>
    <message>
      <source>the board</source>
      <translation>盤面</translation>
    </message>
    <message>
      <source>the breakpoints</source>
      <translation>ブレークポイント</translation>
    </message>
    <message>
      <source>the built-in phases</source>
      <translation>組み込みのフェーズ</translation>
    </message>
    <message>
      <source>the document</source>
      <translation>ドキュメント</translation>
    </message>
    <message>
      <source>the end of very long notes</source>
      <translation>とても長いメモの末尾</translation>
    </message>
    <message>
      <source>the keys that were added to the file by hand</source>
      <translation>ファイルに手で書き加えたキー</translation>
    </message>
    <message>
      <source>the lesson</source>
      <translation>レッスン</translation>
    </message>
    <message>
      <source>the list of modules cannot be read.</source>
      <translation>モジュールの一覧を読み取れません。</translation>
    </message>
    <message>
      <source>the number of cells cleared</source>
      <translation>消えたセルの数</translation>
    </message>
    <message>
      <source>the number of combos</source>
      <translation>コンボ数</translation>
    </message>
    <message>
      <source>the number of waves</source>
      <translation>ウェーブ数</translation>
    </message>
    <message>
      <source>the score</source>
      <translation>得点</translation>
    </message>
    <message>
      <source>the selected boards (%1)</source>
      <translation>選択した盤面（%1 個）</translation>
    </message>
    <message>
      <source>the starting board</source>
      <translation>開始時の盤面</translation>
    </message>
    <message>
      <source>the whole run</source>
      <translation>実行全体</translation>
    </message>
    <message>
      <source>the whole sheet, with its layers</source>
      <translation>レイヤーを含むシート全体</translation>
    </message>
    <message>
      <source>this board</source>
      <translation>この盤面</translation>
    </message>
    <message>
      <source>this moment (%1)</source>
      <translation>この時点（%1）</translation>
    </message>
    <message>
      <source>this phase</source>
      <translation>このフェーズ</translation>
    </message>
    <message>
      <source>this wave</source>
      <translation>このウェーブ</translation>
    </message>
    <message>
      <source>to the end</source>
      <translation>最後まで</translation>
    </message>
    <message>
      <source>two three four five six seven eight nine</source>
      <translation>2 3 4 5 6 7 8 9</translation>
    </message>
    <message>
      <source>txt, csv, tsv: how the board is spelled.</source>
      <translation>txt, csv, tsv: 盤面の表記。</translation>
    </message>
    <message>
      <source>txt, csv, tsv: the whole sheet, each layer at its address.</source>
      <translation>txt, csv, tsv: シート全体を、各レイヤーの番地どおりに書き出します。</translation>
    </message>
    <message>
      <source>under discussion</source>
      <translation>注目</translation>
    </message>
    <message>
      <source>until nothing changes</source>
      <translation>変化がなくなるまで</translation>
    </message>
    <message>
      <source>verdict</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>wave %1</source>
      <translation>ウェーブ %1</translation>
    </message>
    <message>
      <source>waves %1</source>
      <translation>ウェーブ %1</translation>
    </message>
    <message>
      <source>with your code</source>
      <translation>自分のコードで</translation>
    </message>
    <message>
      <source>written</source>
      <translation>書き込み</translation>
    </message>
    <message>
      <source>wrong</source>
      <translation>間違い</translation>
    </message>
    <message>
      <source>wrong elsewhere</source>
      <translation>別の盤面で間違い</translation>
    </message>
    <message>
      <source>your code</source>
      <translation>コード</translation>
    </message>
    <message>
      <source>{rows}, {cols} and {min} are replaced by their values.</source>
      <translation>{rows}、{cols}、{min} に値が入ります。</translation>
    </message>
    <message>
      <source>“%1” is a colour's name, and the answer is a number.</source>
      <translation>「%1」は色の名前です。答えは数です。</translation>
    </message>
    <message>
      <source>“%1” is not a whole number.</source>
      <translation>「%1」は整数ではありません。</translation>
    </message>
    <message>
      <source>“%1” is now a board in your document. Its expected result is what the built-in phases give.</source>
      <translation>「%1」をドキュメントの盤面に加えました。組み込みのフェーズの結果が期待値になっています。</translation>
    </message>
    <message>
      <source>“%1” must be left with %2 rows of %3 cells.</source>
      <translation>「%1」は、終了時に %2 行で各行 %3 セルになるようにしてください。</translation>
    </message>
    <message>
      <source>← and → move the pair, and so does the mouse.
Z, X or a right click turns it.
↓ or a click drops it.

Puyos vanish when %1 of one colour touch. The game is over when the third column is full up to the ✕.</source>
      <translation>← → キーかマウスで動かします。
Z、X キーか右クリックで回します。
↓ キーかクリックで落とします。

同じ色のぷよが %1 個つながると消えます。3 列目が ✕ まで埋まるとゲームオーバーです。</translation>
    </message>
  </context>
</TS>
