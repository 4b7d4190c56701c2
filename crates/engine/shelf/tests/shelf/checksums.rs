//! Every solution finishes its whole suite, with the answers that it was proved with.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;

use pretty_assertions::assert_eq;
use studylog_base::text::hash_of;
use studylog_shelf::{entries, Entry};
use xxhash_rust::xxh3::Xxh3;

use crate::entries::description_of;

/// `studylog solve` runs a solution on the main thread, which has this much on Linux.
const STACK_BYTES: usize = 8 << 20;
/// A function's cases would test little if more of them than this had one answer.
const MOST_PERCENT_ALIKE: usize = 70;

/// The entry's id, how many cases it has, and the checksums of their inputs and of their answers.
fn summary_of(entry: Entry) -> String {
    let description = description_of(entry);
    let mut written_in_rust = Vec::from_iter(entry.worst_cases());
    if let Some(own_cases) = entry.own_cases(0) {
        written_in_rust.extend(own_cases);
    }
    for case in &written_in_rust {
        let canonical = description.validate(&case.input).map_err(|error| error.to_string());
        assert!(canonical.as_ref() == Ok(&case.input), "{}: {:?}", case.name, canonical.err());
    }

    let mut count = 0;
    let mut inputs = Xxh3::new();
    let mut answers = Xxh3::new();
    let mut cases_by_answer: HashMap<u64, usize> = HashMap::new();
    let described = entry.own_cases(0).is_none().then(|| description.cases(0));
    for case in described.into_iter().flatten().chain(written_in_rust) {
        let answer = entry.solve(&case.input);
        if let Some(checked) = entry.check(&case.input, &answer) {
            assert_eq!(checked, Ok(()), "{}", case.name);
        }
        count += 1;
        inputs.update(case.input.as_bytes());
        answers.update(answer.as_bytes());
        *cases_by_answer.entry(hash_of(&answer)).or_default() += 1;
    }
    if description.signature().is_some() {
        let percent = cases_by_answer.into_values().max().unwrap() * 100 / count;
        assert!(percent <= MOST_PERCENT_ALIKE, "{percent}% of the cases have one answer");
    }
    let (inputs, answers) = (inputs.digest() as u32, answers.digest() as u32);
    format!("{:>5} {count:>4} {inputs:08x} {answers:08x}", entry.id().to_string())
}

/// Each entry gets a thread that is named for it, so that a panic says whose it is.
fn summaries() -> Vec<String> {
    let waiting = Mutex::new(entries());
    let next = || waiting.lock().unwrap().next();
    let work = || {
        let mut done = Vec::new();
        while let Some(entry) = next() {
            let builder = thread::Builder::new().name(entry.id().to_string());
            let solver = builder.stack_size(STACK_BYTES).spawn(move || summary_of(entry));
            done.push(solver.unwrap().join().unwrap());
        }
        done
    };
    let cores = thread::available_parallelism().unwrap().get();
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    })
}

/// The snapshot is inline, because a file would look orphaned to a run that leaves this test out.
#[test]
#[ignore = "solves every case of every entry"]
fn the_answers_to_every_suite_are_unchanged() {
    let mut summaries = summaries();
    summaries.sort();
    assert_eq!(summaries.len(), entries().count());
    insta::assert_snapshot!(summaries.join("\n"), @"
     1002 2220 3588d699 2ab4ade1
     1003 1809 0f8e81b3 5a6bcdff
     1005 2240 3c1f9fa5 c250484b
     1008   81 26724471 155d2a72
     1010 2118 73fe6172 c0d4e88b
     1011 2137 2d1541ec a35a97b3
     1012 2180 09b23a09 b05b06a3
     1018 2135 e609ea4f 1b149bc6
     1021 1243 26a21b85 66c9b7df
     1026 2185 38c062bb 20011c64
     1043 2070 f79281fa 4a67914b
     1074 1461 428fbd5a 0436247e
     1106 2218 6ea01e73 0b5d3a8e
     1107 1973 46fdcf23 7f091048
     1149 2004 071b1456 cceba95f
     1152  674 38d0d31d a2adff80
     1158  390 feccb2d8 19f0a9a7
     1181 2209 78e1ba98 670e67d9
     1182 2164 34d9dada 4cd23774
     1202 2207 7e5f5a2d fa556dae
     1238 2190 1137587b cf35ef36
     1240 2237 9582793d e4ff8b78
     1244 2174 a4e70cda 0898edc6
     1253 1949 e99e88b6 df96f7a4
     1259 1825 7bb7281d 298f8b24
     1260 2041 3428e8cb e4ea6c02
     1261 1319 c101395c 36f01476
     1269 2219 92db8c0b 6947f6d1
     1309 1607 104fbc1d 49fd26b5
     1316 2227 312da5d5 f7f486c0
     1325 1993 30ab4935 a9c4da25
     1343  324 7a3167f0 1ca88394
     1389 2166 c032fd3a e4a74d3e
     1406 2209 1d25bc09 7cc4e6ca
     1427 1625 578770fb be7a792e
     1436 1587 afd752f9 1b63f9c4
     1439  350 0e5070de 6a343a14
     1446 2222 b98eb17d 1164ea6b
     1463 1617 53116d7c 60d323c4
     1475 1616 ff320c62 44158d77
     1476 1460 0750ea27 89847a4d
     1477 2215 d6581f25 9ebb7a51
     1504 2094 93e0c209 42f80ad3
     1520 1228 2b34244f faa0db40
     1525 1994 18519bec febc088a
     1541 1599 791296af 5c85b866
     1600 1870 cd5e6f56 c75c171b
     1602 2238 f2b78c98 e192a648
     1629 1868 dca194a6 16cfc6e6
     1644 1619 9fcca727 c1d935f3
     1647  340 26fe71a5 75d13789
     1654 2026 988cb234 05279d11
     1655 1965 fd6b8807 f2228cc3
     1676  501 9c7db0c4 97ddd5c7
     1697 1331 75f0b4fa 2f7c9aeb
     1700 1999 33f29532 9bff285c
     1707 2235 7522333d b59218a9
     1715 1852 f9bdab38 0a92d8b9
     1717 2214 5e32c5d5 2271681f
     1743 2123 ef8fbaf9 ef181d10
     1744 1961 012882f4 e380acf3
     1747 1616 ff320c62 54c704c0
     1753 2210 3a24e487 30599eb5
     1759 2116 de691418 40a0533c
     1764 2213 5a0abf14 ed85ec92
     1766 1986 05c83684 b77a4c28
     1774 2232 d4059a0c 7778f4a5
     1780 1257 42c1b1ad 5dece1f2
     1788 1713 ae27421f a9050850
     1789 1628 5001a08f 1beb9490
     1806 2188 a7f7a7fc ea5313d4
     1865 2244 a670c01f 5743db58
     1874 1111 bfb74778 d5e29c1f
     1904 1616 ff320c62 35f75b1d
     1912 1981 fda1cf7f ce4458e1
     1915 1525 979c2c39 d1675524
     1916 2224 ddeb0a9e fe4f39f6
     1920 2223 e5836b0b 9480c031
     1922 2219 68bcb810 e8b32342
     1926 1505 c234821e d399fd32
     1927 1849 bcd398dd fef8c237
     1931 2132 5a8f14b1 7aeac422
     1932 2005 e10599c9 cbf39c10
     1937 1731 809e122e 5e47fe3f
     1939 2233 4a68f06e c90644bd
     1940 2121 216cad32 6a24690e
     1965 1876 d99194a1 324463ca
     1966 2226 407d911f 98a991d7
     1976 1686 8e604932 e3043fcb
     1987 1951 464753f3 a8a6247b
     1992  959 75fa12bb 493456de
     2003 2136 12c8e518 e1efa20c
     2018 1619 6b43f5d4 bc122643
     2096 2066 d3fc949a 8635a272
     2110 2073 3d605786 473825fd
     2146 1789 14358566 327655a4
     2156 1843 e994d78b 7aad967e
     2161 1000 1214ade4 da3d9f8e
     2164 1613 4a184eba a15abbee
     2167 2212 b53634ae eb61c7a7
     2178 1699 ca5c94f4 566fc5fe
     2193   90 94ea3c4d 6aa9ee06
     2206 1342 9c5daf46 138ccb62
     2217 1852 ae2f3c9f ed12a72b
     2225 1200 a7b349ef b2083aba
     2252 1986 05c83684 cbcbe225
     2283 2207 cc1f0dc3 f4ab51a1
     2294 2143 e5fc4ca9 711b5314
     2302  583 1b9db6e4 a6362cac
     2343 2029 23ba8b01 c1ad224a
     2447    7 34b3d565 75fe2079
     2467 1621 b4880b58 71158099
     2468 1996 6c3f931d e55a43b6
     2470 2070 30def1b2 ef255e4f
     2473 2077 91c52a95 26dca104
     2493 1816 9b48cb11 7a4a1ce0
     2512 2189 379d172f 397e7617
     2529  660 2513e4d6 a64d37fb
     2531 2200 c63c8b84 b6dee03c
     2533 1849 66f18214 cc8314ef
     2559 2156 191c62fb d086692d
     2563 2185 37d0b43c 051954f6
     2565 2179 bb31fada ebdcafa9
     2573 1903 83fe840d f155193a
     2577 1811 4b6082ae 813232bf
     2579 1870 535ac3b6 06e3e413
     2587  659 c880a293 61eb2c8b
     2589 1520 ace7eb4a f7c81ceb
     2606 1567 b01116c4 ec1bd687
     2623 1696 589f020c f8174abe
     2630 1157 d3d092b7 2ab73c8c
     2631 1334 b98871dc 33b8e59c
     2636 1509 0832a2cd 59a373fd
     2638 2085 dd6051fb 7c624cfb
     2644 1857 d022c2e3 59d0bf31
     2667 1972 93453c76 b2a8ab5f
     2675 2233 42d13e75 8647430c
     2750 1962 0f097d4c 47e42213
     2751 1957 48c62af3 e87b558f
     2805 1992 82db9158 fa362038
     2839 1570 b3bad249 4caa33b8
     2869 1450 425c63fc fdd9d958
     2910 1773 e6f42ec5 6ae5e112
     2920 1312 c122755e 6977c539
     2941 1082 62c7e34c 1bb2e6e3
     2961 2134 d9226d52 4e200786
     3015 1853 32e72250 cae620d6
     3036 2016 94472b12 62246a67
     3055 1895 3a8a685a 3fd2fd9e
     3190 2236 97740443 a43717ca
     3273 2114 bf767a2e d6e5394a
     3986 2178 859584dd 09a258fc
     4179 1797 142da819 efb9e959
     4485 2221 ca48b4be 987a26a1
     4796 2157 4077ab0a 1c1d312a
     4948 1823 fc2d5729 83437d47
     4949 2235 8811c1b9 404cc62e
     4963 2214 b6696992 a5d45058
     5014 2123 47a6f33d 8893e619
     5052 2230 508514ea fd84357d
     5427 2101 40c9ff23 105988c9
     5635 2237 8065a8ba b6d1334b
     5972 2217 32f75cc6 11e0d853
     6603 2012 13557aa8 7089164d
     7453 1972 cb427259 08002a05
     7562 2233 04f101df 403efb37
     7568 2214 64aa6ff5 9c905d09
     7569 2115 e3a9599d 9407e83c
     7570 1078 b13b1972 81adbe24
     7576 2146 c3cc900f eeb98a24
     7579 2200 eb0e1a27 65ee53fb
     7662 2031 a2651e7e 116fbbf6
     9012 2184 e5d21f57 d36dde2f
     9019 2149 1d87e047 45bc61e5
     9095 1695 65172c17 cfde56e3
     9251 2206 f36bdd28 b7839d34
     9252 2206 f36bdd28 f091d94f
     9372 2215 6671cc64 b4639f56
     9375 2201 8dc7e2b0 2f5a0c77
     9461 1832 364adb9d b44fc6f9
     9465 2061 bd6bc14d 8c713754
     9466 2083 4e2f901f 9adba9c8
     9663   14 4ff52c51 efec5d84
     9935 2211 a010898a 9dff833c
    10026 1520 1aefb3ae 73ad6bd5
    10775 1799 6b3dc260 e6d351e0
    10814 2207 1d8e1d2e ee63cc63
    10815 2211 d7352340 21b11bd1
    10816 2207 a0799257 1e23e04f
    10818 1975 27fecb25 6a71923d
    10825 2211 53845eb9 695a3c0f
    10828 2045 affa5803 e5df5129
    10830 2116 00a0be00 cfe74fbf
    10844  100 500bbdb2 050e1d52
    10866 2146 23d1c0c7 a4025836
    10867 1981 fda1cf7f 4fe1ba92
    10942 2185 c839d284 3c27bd93
    10951 2152 60d9e966 188b8f13
    10974    8 1b82b38e 2a537b93
    11000 2161 7ab9dd2f 0ff5d336
    11048 1969 dad483fa 47b04b5a
    11053 1876 d99194a1 324463ca
    11054 1876 d99194a1 6945de79
    11055 1876 d99194a1 89f894e7
    11286 1837 b481ea9f 955f9002
    11399 1876 d99194a1 3aa9208f
    11403 1015 b34f4f8c 8044b74f
    11404 2233 317447a6 b154f918
    11441 2218 117675b3 afaa1582
    11444 1638 8cbbe9f3 cec7c6b2
    11478  646 44674c40 0f3b83c7
    11501 2162 57af755a b58466fd
    11650 2219 788f2b86 9e08b883
    11651 2219 788f2b86 cefd0cd0
    11657 2227 186a3e60 a0211065
    11659 2212 26e907de 437d7b6f
    11660 2004 c28550ff 0c75d99d
    11722 1876 d99194a1 c419572c
    11723 2033 4d7db9aa cf4709f9
    11724 1513 46468c89 c6cc73d8
    11725 1897 ee348d90 23441070
    11726 1000 1214ade4 b2853d2d
    11727 1000 1214ade4 00af7944
    11728 2201 3cdf10d8 52cc3729
    11729   20 fa20eed2 3443211d
    11779 2233 76d30d2a b8839d02
    11866  387 d65e0b58 bf905e5a
    12015 1876 5bdb895c 168568db
    12100 1653 b7e8d035 9997342a
    12738 1976 83f6c867 705afb1f
    12851 1331 75f0b4fa 4ca91989
    12865 2204 4e0da833 e215f86f
    12904 2116 be9daa2d 1cc2dfc1
    13023 2159 b16fc13b 039dfeca
    13144 1893 13ace32d dc11b3ad
    13335 2208 e2599e2e 543960c3
    13414 2182 143950a8 1bcfaf99
    13460 1950 19262614 a31159da
    13549 1331 75f0b4fa 51ff71d2
    13913 1331 75f0b4fa 8def7bea
    14002 1876 d99194a1 20f8404c
    14425 2213 e9ce4336 7e894f17
    14442 1664 531eb60f e2a20450
    14500 2192 8ed4dd35 31a931f3
    14501 2152 4d519447 59f34d39
    14502 2227 af170080 4889c4e1
    14503 1892 70b78c7e d276e63d
    14719 1950 8cdf7e14 4023ea8c
    14888 1685 51da7195 32981a1a
    14889 1991 e0d1717d 097652b2
    14890 2185 a671dbaf d11ce398
    14891 2236 81bca371 3ff7d491
    14916 1607 104fbc1d ed919e13
    14938 2240 178029a1 6dfc316a
    14940 1962 f954d96a 98c366c9
    15486 2160 620e4a84 31e1bf01
    15650   36 996554a6 36d00fe0
    15651   28 dba5af59 50dfc96a
    15652   36 996554a6 2a7dcd3c
    15655 1953 ba4e82ee 88a0b847
    15656 1958 7ec191d5 aa4d1bf0
    15657 1953 ba4e82ee 4469a519
    15663 1982 625ef45f 8837f18e
    15664 1982 625ef45f c12caa6a
    15666 1982 625ef45f d2d6f67e
    15683 2030 db448b00 19586aea
    15686 1923 fd0da110 68878cb2
    15988 1850 e205c6e0 8e414d1c
    16236 2076 ab7b974f fbeca474
    16435 2124 3a11b16f 72e7b74a
    16926 2204 8988db10 66301e31
    16934 2202 60962b5f 09811942
    16953 1361 44cec2b0 1ed01f2f
    17071 1348 24b6770f 5a184ae8
    17103 1726 e0778a24 bbfff19c
    17135 2203 fc4ab97b d895e648
    17142 2243 689ed78b f805cab2
    17298 1876 5bdb895c 6a1f1029
    17404 2004 071b1456 9fff8daa
    17413 1674 83ad78fb 2e4a9618
    17478   50 4bbef473 a62312e4
    17626 1604 606ebde9 0dab4a18
    18110 1610 e464fdf7 cf4af7fc
    18111 2186 bc7c0dfb c27c7306
    18258 2060 bfc00a09 f14c4f11
    18352 2210 a832c08d ffeab54b
    18870 1976 83f6c867 deee69d4
    20040 2121 c7c8deb9 371fa79a
    20166 2239 7117ecc7 4813d374
    20304 1734 ab400946 c4c38664
    20920 2213 8a728030 92cbedd5
    21736 1824 a0f23b3a 4e94fbe2
    21921 1998 c23d3f32 2c6be859
    24479 2182 0f52c75f d11e0f71
    25206 2240 baf57e9a 8aa40695
    programmers:118667 1695 e5d9eb79 51ba5e99
    programmers:12909  714 82f63a33 b82731d4
    programmers:12911 1619 e619c9f9 604a6f75
    programmers:12913 1923 503db348 19b3491b
    programmers:12914 1523 b9c746d2 e4ee7dc2
    programmers:12924 1587 afd752f9 2847549a
    programmers:12927 2108 2a23e441 06601cf9
    programmers:12938 1342 d76e1511 c961ab9f
    programmers:12939 1621 34ad9afd a0bad8cd
    programmers:12941 2190 b7bf078e 0be5d40c
    programmers:12945 1607 67f6bf83 5ccfb3ec
    programmers:12946   15 823c7c17 d20c03c2
    programmers:12949 2236 c55d8c29 530f65bb
    programmers:12951 1808 022b6394 94e4fb8e
    programmers:12952   12 f29434aa b3e80f89
    programmers:12953 1539 97864635 276b6f47
    programmers:12973 1235 c97233ae 874a0205
    programmers:12978 1761 44253597 4a747408
    programmers:12980 1625 578770fb 6e292685
    programmers:12981 1809 e0a9d3f8 8a2a9f5d
    programmers:12985  463 682c3ae7 e9a20e31
    programmers:12987 2178 020a7808 38846d8f
    programmers:131127 1806 05b101d5 f05e789f
    programmers:131701 2010 98695659 1d58c8b1
    programmers:131704  584 e53c3341 25316fb3
    programmers:132265 1524 db45ae75 f6553696
    programmers:132266 2210 7bf2c5c5 03ddbc7f
    programmers:135807 1789 dafb27f4 5ccf3d8a
    programmers:138476 1676 e591ac9f c708768c
    programmers:140107 1050 10ffec76 9850dc26
    programmers:142085 1619 4e55676e 3734f686
    programmers:147354 2207 a99276b9 b2641d4b
    programmers:148653  974 979d6fa3 a3937044
    programmers:150368 1816 4a5c08c5 f16e0509
    programmers:152996 1796 2dc47133 0b0be563
    programmers:154538 1558 1823c4ed 61d8b61e
    programmers:154539 2045 6e7c962a 015a0e8f
    programmers:154540 2227 06e7e070 cd7a97e9
    programmers:155651 1786 55f0af68 669e4ed5
    programmers:159993 2242 66a9ba28 66d18178
    programmers:169199 1805 e94a4349 1e9ee644
    programmers:172927 2175 e0317f4c 4d88c71c
    programmers:17677 1805 b52f87ff 732e0dbf
    programmers:17679 1794 7f057178 d59aa264
    programmers:17680 1754 6cb132f7 9a7784c6
    programmers:17683 1816 ad7cef04 47e6f789
    programmers:17687 1999 ec15a331 c9fa4fed
    programmers:178870 1619 5bffb14d 4619a768
    programmers:1844  997 555bf4bf 1e8efacd
    programmers:42577 1735 7668ee21 b247ed32
    programmers:42578 2235 56a143b9 bd384b1e
    programmers:42579 1816 0aa38b5b a69a93ff
    programmers:42583 2042 f7c80bc6 9653736c
    programmers:42584 2004 913caca6 d4e92cb9
    programmers:42586 2182 31d85319 5f3ecf7a
    programmers:42587 1907 5fc8b00e d9a1268c
    programmers:42626 1777 ffc3a630 502ff3d7
    programmers:42627 2179 b2255be6 a37c8b4a
    programmers:42628 1538 85f1dbfe 18629028
    programmers:42746 1346 e4166e1c 6e55c05c
    programmers:42747 1638 8ed622ce ef1f02dd
    programmers:42839  506 102c7042 77cf1589
    programmers:42842 1899 f001300f 43858305
    programmers:42860  920 b51256b3 fded5173
    programmers:42861 1993 c511f64d b98db9e5
    programmers:42883 1946 062e038e 486edcb8
    programmers:42884 2144 d6df82f2 1d39ae2f
    programmers:42885 2142 9f602a89 91febc79
    programmers:42888 1791 dc042adc 22a45322
    programmers:42895 1396 3b46a573 b2d6f7ab
    programmers:42898 1967 9f8508aa 58a6f84e
    programmers:43105 2005 831e59a5 cbf39c10
    programmers:43162  673 0f8ad1f1 15ff66ec
    programmers:43163 1816 c7f9f133 708b8db5
    programmers:43164 1811 54aad273 c41f824d
    programmers:43165 1994 94a12744 d9f31bc5
    programmers:43238 1764 2412ff72 8a07d3d5
    programmers:49189  746 935a19a4 f51738d5
    programmers:49191 1845 58911b37 e248b293
    programmers:49993 1815 7ef5c47e 4dcba304
    programmers:49994  555 3c8379cc 303b267d
    programmers:64064 1753 7f091739 e9e2089d
    programmers:64065 1598 16c622e4 c3c9ffc5
    programmers:67258 1804 adf3ec92 27a49432
    programmers:67259 1509 d787ff0c d9c84ebc
    programmers:68645   94 aa3cd75f 46c6be9a
    programmers:70129  395 1cece69c 8978ac8a
    programmers:72411 1816 1a18af2f 78f6ebf1
    programmers:76502 1263 989dac85 28af25a1
    programmers:77485 2200 8e4b7cdc 0c6507cd
    programmers:77885 1880 fed556d3 f7f165fe
    programmers:81302 1816 c3e9ad90 d4fe684a
    programmers:84512  376 c2fd3dc3 be13402e
    programmers:86971 1596 728ace08 f1528ba6
    programmers:87390 1027 551333ef ef022682
    programmers:87946 1907 969b5c98 1ef84201
    programmers:92335 1319 5c0ceb46 7b1cf2a5
    programmers:92341 1816 9af99ed1 ee8837af
    programmers:92342  815 8894bc01 80390ae5
    programmers:92343 1091 d09b0f04 794c801a
    ");
}
