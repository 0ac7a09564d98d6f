com.example.ranking.WorstCommand
